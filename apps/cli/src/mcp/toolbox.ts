import { setImmediate as nextTurn } from "node:timers/promises";
import type { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import {
  type CallToolResult,
  type Tool as ListedTool,
  ListToolsRequestSchema,
  type ToolAnnotations,
  ToolSchema,
} from "@modelcontextprotocol/sdk/types.js";
import { asProblem, errorMessage } from "@reflexion/core";
import * as z from "zod";

export interface Tool<Input extends z.ZodObject, Output extends z.ZodObject> {
  description: string;
  annotations: ToolAnnotations;
  input: Input;
  /** Whatever `call` gives beyond this is dropped, which keeps answers short. */
  output: Output;
  call(input: z.output<Input>, request: ToolRequest): Promise<z.input<Output>>;
}

export interface ToolRequest {
  /** Fires when the client cancels the call, or leaves. */
  signal: AbortSignal;
  /** Keeps a client that asked for progress from timing out. */
  progress(message: string): void;
}

export interface Toolbox {
  add<Input extends z.ZodObject, Output extends z.ZodObject>(name: string, tool: Tool<Input, Output>): void;
  /** Cancels the calls in hand, and waits until each has cleaned up and answered. */
  finish(): Promise<void>;
}

export function toolbox(server: McpServer): Toolbox {
  const leaving = new AbortController();
  const calls = new Set<Promise<unknown>>();
  const listing: ListedTool[] = [];
  return {
    add(name, tool) {
      const { description, annotations } = tool;
      const schemas: Record<"inputSchema" | "outputSchema", z.ZodObject> = {
        inputSchema: tool.input,
        outputSchema: tool.output,
      };
      server.registerTool(
        name,
        { description, annotations, ...schemas },
        (input, { signal, _meta, sendNotification }) => {
          let steps = 0;
          const progress = (message: string) => {
            if (_meta?.progressToken === undefined) return;
            const params = { progressToken: _meta.progressToken, progress: ++steps, message };
            sendNotification({ method: "notifications/progress", params }).catch(() => {});
          };
          const call = answer(tool, input, { signal: AbortSignal.any([signal, leaving.signal]), progress });
          calls.add(call);
          return call.finally(() => calls.delete(call));
        },
      );
      // The SDK's own list is in draft-07, which a client may refuse.
      listing.push(listed(name, tool));
      server.server.setRequestHandler(ListToolsRequestSchema, () => ({ tools: listing }));
    },
    async finish() {
      // Requests that arrived together with the end of the input have yet to start.
      await nextTurn();
      leaving.abort();
      await Promise.all(calls);
      await nextTurn();
    },
  };
}

function listed(name: string, { description, annotations, input, output }: Tool<z.ZodObject, z.ZodObject>): ListedTool {
  return ToolSchema.parse({
    name,
    description,
    annotations,
    inputSchema: z.toJSONSchema(input, { target: "draft-2020-12", io: "input" }),
    outputSchema: z.toJSONSchema(output, { target: "draft-2020-12", io: "output" }),
  });
}

async function answer<Input extends z.ZodObject, Output extends z.ZodObject>(
  tool: Tool<Input, Output>,
  input: unknown,
  request: ToolRequest,
): Promise<CallToolResult> {
  try {
    const structuredContent = tool.output.parse(await tool.call(tool.input.parse(input), request));
    return { content: [{ type: "text", text: JSON.stringify(structuredContent) }], structuredContent };
  } catch (error) {
    const problem = asProblem(error);
    const text = problem ? `${problem.message} ${problem.hint}` : errorMessage(error);
    return { content: [{ type: "text", text }], isError: true };
  }
}
