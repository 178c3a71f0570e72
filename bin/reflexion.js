#!/usr/bin/env -S node --
// Without the `--`, Node would take our --env-file for its own, and obey that file's NODE_OPTIONS.
import "../dist/cli.js";
