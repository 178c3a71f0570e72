// The page takes only types from core. A value would bring zod along, which is large and probes for eval.

import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { takeTokenFromAddress } from "./api/token.ts";
import { App } from "./app.tsx";
import "./styles/index.css";

takeTokenFromAddress();
// Pasting a new URL into an open tab changes only the fragment, which loads nothing.
addEventListener("hashchange", takeTokenFromAddress);

createRoot(document.getElementById("root") ?? document.body).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
