/** The audit's sections on what a package makes: exhibits and models. */
import { shorten } from '../../../../lattice/text.js';
import type { AuditExhibit, AuditModel } from '../../../../src/audit/audit.js';
import { type Child, code, html, link, separated, span } from '../dom.js';
import { inline, section, table } from '../lists/blocks.js';
import { fileLink, inSeries, likeIt, placeLink } from '../lists/rows.js';
import type { Report } from '../report.js';
import { FIRST_ROWS, labelled, pathList } from './audit-needs.js';

const FIRST_INPUTS = 4;
const MAX_FORMULA = 120;

export function exhibitsSection(report: Report): Child {
  const { exhibits, unwrittenOutputs } = report.overview.audit;
  const savedFirst = exhibits
    .filter(({ results }) => !results.every((id) => report.result(id)?.isRepeat))
    .sort((a, b) => Number(a.path === undefined) - Number(b.path === undefined));
  const above = new Map(savedFirst.map((exhibit, at) => [exhibit, savedFirst[at - 1]]));
  const series = (paths: [string, ...string[]]): Child[] => [
    fileLink(report, paths[0], report.shortName(paths[0])),
    likeIt(paths),
  ];
  const cells = (exhibit: AuditExhibit): Child[][] => {
    const { path, kind, results, inputs, complete } = exhibit;
    const result = report.result(results[0]);
    const name = path === undefined ? (result?.title ?? kind) : report.shortName(path);
    const isAsAbove = inputs.length > 1 && above.get(exhibit)?.inputs.join('\0') === inputs.join('\0');
    return [
      [link({ result: result?.id }, code(name)), html('br'), placeLink(report, exhibit)],
      [
        ...(isAsAbove ? ['as above'] : inline(inSeries(inputs, String, Boolean), series, FIRST_INPUTS)),
        complete ? inputs.length === 0 && 'none' : span('quiet', inputs.length > 0 ? ', perhaps others' : 'not known'),
      ],
    ];
  };
  const unnamed = unwrittenOutputs.filter(({ namedBy }) => namedBy.length === 0);
  return section(
    'Tables and figures',
    table(['Exhibit', 'Raw inputs'], savedFirst, cells, FIRST_ROWS),
    labelled({
      'Shipped, and written by no code': pathList(unnamed.filter((one) => !one.perhapsWrittenAt)),
      'Shipped, and perhaps written under a computed name': pathList(unnamed.filter((one) => one.perhapsWrittenAt)),
      'Shipped, and named only by programs that were not read': pathList(
        unwrittenOutputs.filter((one) => one.namedBy[0]),
      ),
    }),
  );
}

export function modelsSection(report: Report): Child {
  const cells = (model: AuditModel): Child[][] => {
    const { id, name, estimator, formula, outcome, weights, cluster, restrictions, complete } = model;
    const options = Object.entries({ weights, cluster }).map(
      ([label, text]) => text && span('', `${label} `, code(text)),
    );
    return [
      [link({ result: id }, code(name ?? estimator)), html('br'), placeLink(report, model)],
      separated([code(shorten(`${estimator}: ${formula ?? outcome ?? '…'}`, MAX_FORMULA)), ...options], '; '),
      [`${restrictions.length}${complete ? '' : ' or more'}`],
    ];
  };
  const models = report.overview.audit.models.filter(({ id }) => !report.result(id)?.isRepeat);
  return section('Models', table(['Model', 'Fit', 'Restrictions'], models, cells, FIRST_ROWS));
}
