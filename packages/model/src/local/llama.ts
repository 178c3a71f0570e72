// The part of node-llama-cpp that is used here. It is installed at run time, so its own types are not at hand.

export interface LlamaModule {
  getLlama(options: { build: "never"; logLevel: "disabled"; progressLogs: false; maxThreads: number }): Promise<Llama>;
  LlamaChatSession: new (options: { contextSequence: Sequence; systemPrompt: string }) => Session;
}

export interface Llama {
  readonly cpuMathCores: number;
  loadModel(options: { modelPath: string; loadSignal: AbortSignal }): Promise<LlamaModel>;
  createGrammarForJsonSchema(schema: object): Promise<object>;
  dispose(): Promise<void>;
}

export interface LlamaModel {
  readonly trainContextSize: number;
  tokenize(text: string): number[];
  createContext(options: {
    contextSize: number;
    threads: number;
    batchSize: number;
  }): Promise<{ getSequence(): Sequence }>;
}

export interface Sequence {
  readonly contextSize: number;
}

export interface Session {
  promptWithMeta(prompt: string, options: PromptOptions): Promise<{ responseText: string; stopReason: string }>;
  dispose(): void;
}

export interface PromptOptions {
  maxTokens: number;
  temperature: number;
  minP: number;
  seed: number;
  repeatPenalty: false;
  responsePrefix?: string;
  customStopTriggers?: string[];
  grammar?: object;
  signal: AbortSignal;
  stopOnAbortSignal: true;
  onToken(tokens: number[]): void;
}
