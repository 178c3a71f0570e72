/** Asks the desktop to open an address. It never fails: on a machine with no browser, the printed URL is enough. */
export async function openInBrowser(url: string): Promise<void> {
  try {
    const { default: open } = await import("open");
    const launcher = await open(url);
    launcher.on("error", () => {});
  } catch {
    // There is no desktop here.
  }
}
