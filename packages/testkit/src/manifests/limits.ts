const MIB = 1024 * 1024;

/** Past one of these, a file is refused with its cause. */
export const READ_LIMITS = {
  fileBytes: 256 * MIB,
  /** One YAML document is parsed whole, at many times its size in memory. A List is read item by item, and JSON has no such limit. */
  yamlDocumentCharacters: 16 * MIB,
  /** The values that one document's aliases may stand for. */
  aliasedValues: 1_000_000,
} as const;

export function inMib(bytes: number): string {
  return `${bytes / MIB} MiB`;
}
