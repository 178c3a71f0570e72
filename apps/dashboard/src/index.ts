export { openInBrowser } from "./browser.ts";
export { type Dashboard, type DashboardOptions, serveDashboard } from "./serve.ts";
