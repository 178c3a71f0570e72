// better-sqlite3 12 is built only for a Node that is too old for version 13, which comes compiled.

exports.hooks = {
  updateConfig(config) {
    return Number(process.versions.napi) < 10 ? config : { ...config, onlyBuiltDependencies: [] };
  },
};
