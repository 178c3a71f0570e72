// After a change to the schema: `npx drizzle-kit generate` in this folder, then list the new file in src/migrate.ts.
export default { dialect: "sqlite", schema: "./src/schema.ts", out: "./migrations" };
