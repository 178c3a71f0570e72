import type { Context } from "../context.ts";
import { late } from "./late.ts";

export type { Finding } from "../operations/finding.ts";

export function machineMethods(context: Context) {
  const doctor = () => import("../operations/doctor.ts");
  return { doctor: late(context, doctor, (module) => module.doctor) };
}
