/** The rules that a run reports itself. Each has a file in src/checks/rules. */
interface FindingRules {
  'call-non-function': true;
  'dollar-null': true;
  'dollar-on-atomic': true;
  'dollar-prefix': true;
  'failed-guard': true;
  'function-as-data': true;
  'incompatible-types': true;
  'index-function': true;
  'invalid-value': true;
  'invalid-condition': true;
  'name-taken': true;
  'non-conformable': true;
  'out-of-bounds': true;
  'replacement-length': true;
  'table-syntax': true;
  'undefined-column': true;
  'unreadable-input': true;
  'unused-argument': true;
  'wrong-dimensions': true;
}

export type FindingRule = keyof FindingRules;
