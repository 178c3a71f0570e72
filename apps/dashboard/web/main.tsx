// The page takes only types from core. A value would bring zod along, which is large and probes for eval.

import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { offerToken } from "./api/client.ts";
import { takeTokenFromAddress } from "./api/token.ts";
import { App } from "./app.tsx";
import { keepPlaces } from "./shell/place.ts";
import "./styles/index.css";

const signIn = () => offerToken(takeTokenFromAddress());
// Pasting a new URL into an open tab changes only the fragment, which loads nothing.
addEventListener("hashchange", signIn);
await signIn();
keepPlaces();

createRoot(document.getElementById("root") ?? document.body).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
