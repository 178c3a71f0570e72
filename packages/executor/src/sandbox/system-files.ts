import { existsSync, readlinkSync } from "node:fs";
import { attempt, namesIn } from "@reflexion/files";

const FOLDERS = ["/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/nix/store", "/sys/devices/system/cpu"];

/** The rest of `/etc` can hold passwords and keys, which root could read even without its powers. */
const SETTINGS = [
  /^(?:ld\.so\.cache|alternatives|localtime|os-release|fonts|mime\.types)$/,
  /^(?:passwd|group|nsswitch\.conf|hosts|protocols|services)$/,
  /^(?:python3|java|perl|R$|ruby|php|matplotlibrc|crypto-policies)/,
];
const CERTIFICATES = [
  "ssl/certs",
  "ssl/cert.pem",
  "ssl/openssl.cnf",
  "pki/tls/certs",
  "pki/ca-trust",
  "ca-certificates",
];
const GPU_DEVICE = /^(?:nvidia.*|dri|kfd|dxg)$/;

export interface SystemFiles {
  readable: string[];
  /** Such as `/bin`, where it is a link into `/usr`. */
  links: { path: string; target: string }[];
  devices: string[];
}

/** What any program on Linux needs of the system. */
export function systemFiles({ network, gpu }: { network: boolean; gpu: boolean }): SystemFiles {
  const folders = FOLDERS.map((path) => ({ path, target: attempt(() => readlinkSync(path), "") }));
  const links = folders.filter(({ target }) => /^\/?usr\//.test(target));
  const settings = namesIn("/etc").filter((name) => SETTINGS.some((pattern) => pattern.test(name)));
  const readable = [
    ...folders.filter((folder) => !links.includes(folder)).map(({ path }) => path),
    ...[...settings, ...CERTIFICATES, ...(network ? ["resolv.conf"] : [])].map((name) => `/etc/${name}`),
    ...(gpu ? ["/sys", "/opt/rocm", "/opt/cuda", "/etc/OpenCL"] : []),
  ];
  return { readable: readable.filter((path) => existsSync(path)), links, devices: gpu ? gpuDevices() : [] };
}

export function gpuDevices(): string[] {
  return namesIn("/dev").flatMap((name) => (GPU_DEVICE.test(name) ? [`/dev/${name}`] : []));
}
