import { describe, expect, it } from 'vitest';
import { analyze } from '../../src/index.js';
import { layOut } from '../privacy/support.js';

const PAY = 'id,region,year,wage\n1,North,2001,10\n2,South,2002,n/a\n3,South,2002,8\n';

async function findings(code: string, readData = true) {
  const cwd = layOut({
    'a.R': `library(dplyr); library(data.table); d <- read.csv("pay.csv")\n${code}`,
    'pay.csv': PAY,
  });
  return (await analyze('a.R', { cwd, readData })).diagnostics();
}

describe('a value that never occurs', () => {
  it.each([
    'filter(d, region == "East")',
    'subset(d, year == 2003)',
    'd[d$region %in% c("North", "Suoth"), ]',
    'as.data.table(d)["East" == region]',
    'mutate(d, x = case_when(region == "East" ~ 1))',
    'mutate(d, x = recode(region, Nort = "N"))',
    'filter(d, region != "north")',
    'd %>% filter(region == "North") %>% filter(region == "South")',
    'subset(iris, Species == "Setosa")',
    'relevel(factor(d$region), ref = "East")',
  ])('is found in %s', async (code) => {
    expect(await findings(code)).toMatchObject([{ rule: 'absent-value', line: 2 }]);
  });

  it.each([
    'filter(d, region == "North", year %in% c(2001, 2003))',
    'filter(d, region %in% c("north", "North"))',
    'filter(d, region != "East")',
    'd$year[d$year == -9] <- NA',
    'any(d$region == "East")',
    'd$region[1] <- "East"; filter(d, region == "East")',
    'd[1, "region"] <- "East"; filter(d, region == "East")',
    'filter(mutate(d, region = tolower(region)), region == "north")',
    'filter(rbind(d, list(4, "East", 1, "1")), region == "East")',
    'filter(tidyr::replace_na(d, list(region = "East")), region == "East")',
    'x <- as.data.table(d); x[id == 1, region := "East"]; x[region == "East"]',
    'f <- function(x) filter(x, region == "East"); f(d); f(data.frame(region = "East"))',
  ])('is not claimed in %s', async (code) => {
    expect(await findings(code)).toEqual([]);
  });

  it('is not known without data', async () => {
    expect(await findings('filter(d, region == "East")', false)).toEqual([]);
  });
});

describe('a cell that makes numbers text', () => {
  it.each([
    ['log(d$wage)', 'error'],
    ['mutate(filter(d, id > 1), x = wage * 2)', 'error'],
    ['filter(d, wage > 9)', 'warning'],
  ])('is named for %s', async (code, severity) => {
    const [finding, other] = await findings(code);
    expect([finding?.severity, other]).toEqual([severity, undefined]);
    expect(finding?.message).toContain('line 3, column 4 of pay.csv');
  });

  it('is no finding once the code converts it', async () => {
    expect(await findings('d$wage <- as.numeric(d$wage); log(d$wage)')).toEqual([]);
  });
});
