import { describe, expect, it } from 'vitest';
import { analyze } from '../../src/index.js';
import { everyOutput, layOut } from './support.js';

const DATA = 'id,kind,pay,code\n1,Zq-one,10,77123\n1,Zq-two,Zq-gap,77124\n2,Zq-two,12,77123\n';
const LEAK = /Zq-|7712[34]/i;

const SCRIPT = `library(dplyr); library(tidyr)
d <- read.csv("d.csv")
kind <- as.character(factor(d$kind)); code <- unique(d$code)
some <- d %>% filter(id > runif(1)) %>% pivot_wider(id_cols = id, names_from = kind, values_from = code)
coded <- d[sample(3, 1), ] %>% spread(code, id)
parts <- split(d, d$kind); labels <- names(parts); sizes <- sapply(parts, nrow); stacked <- bind_rows(parts, .id = "from")
numbered <- split(d$id, d$code); first <- names(numbered)[1]; again <- split(stacked, stacked$from)
for (label in labels) write.csv(parts[[label]], paste0(label, ".csv"))
gone <- parts$Zq
none <- filter(d, kind == "other"); few <- subset(d, code == 77125)
high <- d[d$pay > 9, ]
try(select(some, Zq_one)); try(mutate(some, x = Zqtwo)); try(with(parts, Zqone)); try(parts[["Zq"]]$id)
log(d$pay)
`;

describe('the values of columns', () => {
  it('are in no output', { timeout: 300_000 }, () => {
    const outputs = everyOutput(layOut({ 'a.R': SCRIPT, 'd.csv': DATA }), '6@parts');
    expect(outputs.filter(([, text]) => LEAK.test(text))).toEqual([]);
    expect(outputs.find(([command]) => command.startsWith('check'))?.[1]).toContain('never has the value');
  });

  it('are in no result of the library, nor in a hint', async () => {
    const cwd = layOut({
      'a.R': `${SCRIPT.replace('log(d$pay)', '')}d[d$kind == tolower(labels[1]), ]`,
      'd.csv': DATA,
    });
    const analysis = await analyze('a.R', { cwd });
    expect(JSON.stringify([analysis.bindings, analysis.diagnostics()])).not.toMatch(LEAK);
    expect(JSON.stringify(analysis.diagnostics())).toContain('differs only in case');
  });
});
