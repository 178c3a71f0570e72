/** One evaluation during training. */
export interface Point {
  training: number;
  validation: number;
  /** The lines that gave it. */
  text: string;
}

/** `val_loss: 0.5`, `Train Loss = 0.5`, `'eval_loss': 0.5`, `valid-logloss:0.5`. */
const LOSS =
  /(?<![a-z])(?:(val|valid|validation|eval|dev|test)[ _/-]|train(?:ing)?[ _/-])?(?:m?log)?loss['"]?[ :=]+(-?\d+(?:\.\d+)?(?:e[+-]?\d+)?)/gi;

/** How much the validation loss must have risen from its lowest, and over how many readings, to be more than noise. */
const RISE = 0.1;
const READINGS = 2;

/** The losses of the last training run in a log. They may share a line or have one each. */
export function readCurve(lines: readonly string[]): Point[] {
  let curve: Point[] = [];
  let training: { loss: number; line: string } | undefined;
  for (const line of lines.filter((text) => /loss/i.test(text))) {
    const losses = [...line.matchAll(LOSS)].map(([, split, loss]) => ({
      isHeldOut: Boolean(split),
      loss: Number(loss),
    }));
    const [trained, heldOut] = [false, true].map((kind) => losses.find(({ isHeldOut }) => isHeldOut === kind));
    if (trained) training = { loss: trained.loss, line };
    if (!heldOut || !training) continue;
    // The next fold or trial starts from an untrained model.
    if (training.loss > 2 * Math.abs(curve.at(-1)?.training ?? 0) && training.loss > (curve[0]?.training ?? 0) / 2)
      curve = [];
    const text = training.line === line ? line : `${training.line}\n${line}`;
    curve.push({ training: training.loss, validation: heldOut.loss, text });
  }
  return curve;
}

/** Where the validation loss turned upwards for good while the training loss went on falling. */
export function overfittingIn(curve: Point[]): { best: Point; last: Point; curve: Point[] } | undefined {
  const last = curve.at(-1);
  if (!last) return undefined;
  const best = curve.reduce((lowest, point) => (point.validation <= lowest.validation ? point : lowest));
  const after = curve.slice(curve.indexOf(best) + 1);
  const rise = (point: Point) => (point.validation - best.validation) / Math.abs(best.validation);
  const hasRisen =
    after.length >= READINGS && rise(last) > RISE && after.slice(-READINGS).every((point) => rise(point) > RISE / 2);
  // One lucky reading makes all after it look high, so they must also rise among themselves.
  const half = Math.floor(after.length / 2);
  const keepsRising =
    meanOf(after.slice(-half)) > meanOf(after.slice(0, half)) + (Math.abs(best.validation) * RISE) / 4;
  return hasRisen && keepsRising && last.training < best.training ? { best, last, curve } : undefined;
}

function meanOf(points: readonly Point[]): number {
  return points.reduce((sum, { validation }) => sum + validation, 0) / points.length;
}
