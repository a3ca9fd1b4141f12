/** flowR reads every file as UTF-8. These plugins give it the text that our own analysis sees. */
import { FlowrFile, type FlowrFileProvider, FlowrTextFile } from '@eagleoutice/flowr/project/context/flowr-file.js';
import { FlowrAnalyzerFilePlugin } from '@eagleoutice/flowr/project/plugins/file-plugins/flowr-analyzer-file-plugin.js';
import { FlowrAnalyzerPluginDefaults } from '@eagleoutice/flowr/project/plugins/flowr-analyzer-plugin-defaults.js';
import type { FlowrAnalyzerPlugin } from '@eagleoutice/flowr/project/plugins/flowr-analyzer-plugin.js';

export type ReadText = (path: string) => string;

export interface Texts {
  readonly read: ReadText;
  /** For a document, what gives its R code. flowR's own reader would take in chunks that are never run. */
  extractorFor(path: string): ((text: string) => string) | undefined;
}

class DecodedFile extends FlowrFile<string> {
  constructor(
    file: FlowrFileProvider,
    private readonly read: ReadText,
  ) {
    super(file.path(), file.roles);
  }

  protected loadContent(): string {
    return this.read(this.path());
  }
}

class DecodingPlugin extends FlowrAnalyzerFilePlugin {
  readonly name = 'shapeflow-decoding';
  readonly description = 'Reads files in the encoding in which they were saved';
  readonly version: unknown = FlowrAnalyzerFilePlugin.defaultPlugin().version;

  constructor(private readonly texts: Texts) {
    super();
  }

  applies(): boolean {
    return true;
  }

  protected process(_: unknown, file: FlowrFileProvider): [FlowrFileProvider, boolean] {
    const decoded = file instanceof FlowrTextFile ? new DecodedFile(file, this.texts.read) : file;
    const extract = this.texts.extractorFor(file.path());
    return extract ? [new DecodedFile(file, () => extract(decoded.content().toString())), false] : [decoded, true];
  }
}

/** flowR's own come second, since those for notebooks take their text from the file that they are given. */
export const pluginsReadingWith = (texts: Texts): FlowrAnalyzerPlugin[] => [
  new DecodingPlugin(texts),
  ...FlowrAnalyzerPluginDefaults(),
];
