import type { Environment } from "@reflexion/core";
import { isMixed } from "./assignments.ts";

/** `PGPASSWORD` has no underscore before its word. `PWD` alone is the working folder. */
const SECRET_NAME =
  /(?:^|_)(?:KEY|PASS|PW|AUTH|SALT|CREDENTIALS?|DSN)(?:_|$)|_PWD(?:_|$)|(?:APIKEY|TOKEN|SECRET|PASSWORD|PASSWD|PASSPHRASE)(?:_|$)/i;
/** Such a variable says where a secret is, or how it is used, and is none itself. */
const ABOUT_A_SECRET = /_(?:FILE|PATH|DIR|NAME|TYPE|HEADER|SOCK|METHOD|MODE|PROVIDER|ENABLED|USER|USERNAME)$/i;
/** A shorter value, such as `true`, would match ordinary text. */
const SHORTEST_WORD = 8;
const SHORTEST_WITH_A_DIGIT = 6;

/** The values that are secrets, by their variables' names or by looking random. */
export function secretValues(environment: Environment): string[] {
  return Object.entries(environment).flatMap(([name, value = ""]) => {
    const isLongEnough = value.length >= (isMixed(value) ? SHORTEST_WITH_A_DIGIT : SHORTEST_WORD);
    const isNamed = SECRET_NAME.test(name) && !ABOUT_A_SECRET.test(name);
    return isLongEnough && (isNamed || looksRandom(value)) ? [value] : [];
  });
}

/** A commit's hash has letters of one case, and a name has few changes between letters and digits. */
function looksRandom(value: string): boolean {
  const isOneToken = /^[\w+=-][\w+/=-]{15,}$/.test(value) && /[A-Za-z\d]{16}/.test(value);
  return isOneToken && /[a-z]/.test(value) && /[A-Z]/.test(value) && /(?:\d\D+){2}/.test(value);
}
