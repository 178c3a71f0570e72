import { resolve } from "node:path";
import { errorMessage, type JobLine, jobSchemaFor, Problem } from "@reflexion/core";

/** A line with its id filled in, and its paths made absolute. */
export type Job = JobLine & { id: string };

const EXAMPLE = 'Each line is one object, such as: {"id": "api", "directory": "api", "command": ["npm", "test"]}';
/** As git reads it: a URL, or `host:path`. Anything else is a path. */
const REMOTE = /^[^/]+:/;

/** Every job of a JSON Lines text, or a Problem that names the first bad line. Paths are relative to `folder`. */
export function readJobs(text: string, folder: string): Job[] {
  const lineOfId = new Map<string, number>();
  const jobs = text.split("\n").flatMap((source, index) => {
    // trim() takes off a BOM too.
    if (source.trim() === "") return [];
    const number = index + 1;
    const line = parseLine(source.trim(), number);
    const id = line.id ?? `line-${number}`;
    if (lineOfId.has(id)) {
      throw badLine(number, `line ${lineOfId.get(id)} has the id "${id}" too`, "Give each job an id of its own.");
    }
    lineOfId.set(id, number);
    return [placed({ ...line, id }, folder)];
  });
  if (jobs.length === 0) throw new Problem("usage", "bad-job-file", "The file holds no jobs.", EXAMPLE);
  return jobs;
}

function parseLine(json: string, number: number): JobLine {
  const value = parseJson(json, number);
  if (Array.isArray(value)) throw badLine(number, "it is a list", "Convert it: jq -c '.[]' FILE");
  const error = ({ input }: { input?: unknown }) => (input === undefined ? "it is missing" : undefined);
  const result = jobSchemaFor(value).safeParse(value, { error });
  if (result.success) return result.data;
  const faults = result.error.issues.map(({ path, message }) =>
    path.length > 0 ? `"${path.join(".")}": ${message}` : message,
  );
  throw badLine(number, faults.slice(0, 3).join("; "));
}

function parseJson(json: string, number: number): unknown {
  try {
    return JSON.parse(json);
  } catch (error) {
    throw badLine(number, `it is not JSON (${errorMessage(error)})`);
  }
}

function placed(job: Job, folder: string): Job {
  if ("directory" in job) return { ...job, directory: resolve(folder, job.directory) };
  if ("task" in job || REMOTE.test(job.repository)) return job;
  return { ...job, repository: resolve(folder, job.repository) };
}

function badLine(number: number, fault: string, hint = EXAMPLE): Problem {
  return new Problem("usage", "bad-job-file", `No job was started, because of line ${number}: ${fault}.`, hint);
}
