/** flowR reads every file as UTF-8. These plugins give it the text that our own analysis sees. */
import { FlowrFile, type FlowrFileProvider, FlowrTextFile } from '@eagleoutice/flowr/project/context/flowr-file.js';
import { FlowrAnalyzerFilePlugin } from '@eagleoutice/flowr/project/plugins/file-plugins/flowr-analyzer-file-plugin.js';
import { FlowrAnalyzerPluginDefaults } from '@eagleoutice/flowr/project/plugins/flowr-analyzer-plugin-defaults.js';
import type { FlowrAnalyzerPlugin } from '@eagleoutice/flowr/project/plugins/flowr-analyzer-plugin.js';

export type ReadText = (path: string) => string;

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

  constructor(private readonly read: ReadText) {
    super();
  }

  applies(): boolean {
    return true;
  }

  protected process(_: unknown, file: FlowrFileProvider): [FlowrFileProvider, boolean] {
    return [file instanceof FlowrTextFile ? new DecodedFile(file, this.read) : file, true];
  }
}

/** flowR's own come second, since those for notebooks take their text from the file that they are given. */
export const pluginsReadingWith = (read: ReadText): FlowrAnalyzerPlugin[] => [
  new DecodingPlugin(read),
  ...FlowrAnalyzerPluginDefaults(),
];
