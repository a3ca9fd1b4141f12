const FIT = `panel <- readRDS("panel.rds")
main <- fixest::feols(log_pay ~ age | firm, data = panel[panel$age >= 18, ], weights = ~w, cluster = ~firm)
`;

export const STUDY = {
  'people.csv': 'id,age,wage,w,firm,hours\n1,30,10,1,a,2\n',
  '1_clean.R': `people <- read.csv("people.csv")
firms <- read.csv("firms.csv")
people <- people[!is.na(people$id), ]
people$a <- 1
people$pay <- people$wage * people$hours
people$log_pay <- log(people$pay)
panel <- merge(people, firms[c("firm", "size")], by = "firm")
saveRDS(panel, "panel.rds")
young <- people[people$age < 25, ]
hist(young$wage)
size <- nrow(young)`,
  '2_fit.R': `${FIT}large <- lm(log_pay ~ age, panel[panel$size > 50, ])
fixest::etable(main, large, file = "table1.tex")
write.csv(aggregate(pay ~ firm, panel, mean), "table2.csv")
compare <- function(v) t.test(panel[[v]] ~ panel$firm)
compare("age")
compare("wage")
guess <- mystery(panel)
guess$z <- 1
odd <- lm(z ~ age, guess)`,
  '3_appendix.R': FIT,
};

export const BROKEN = {
  'raw.csv': 'x\n1\n',
  'code/a.R': 'd <- read.csv("C:/paper/raw.csv")\nv <- 1:3\nv$a\nsource("gone.R")',
  'code/b.R': `${'x <- 1\n'.repeat(80)}y <- (2 +* 3)\n`,
};

const COLUMNS = Array.from({ length: 184 }, (_, at) => `v${at}`);

export const WIDE = {
  'wide.csv': `${COLUMNS.join()}\n${COLUMNS.map(() => 1).join()}\n`,
  'a.R': 'd <- read.csv("wide.csv")\nd <- dplyr::mutate(d, total = v1 + v2)\nlm(total ~ v170, d)',
};

const fits = Array.from({ length: 15 }, (_, at) => `d${at} <- d[d$g == ${at}, ]\nm${at} <- lm(y ~ x, d${at})`);
const manyFits = (file: string) => [`d <- read.csv("${file}")`, ...fits].join('\n');

/** Its last script is longer than the data that a page keeps plain. */
export const LARGE = {
  'a.R': manyFits('a.csv'),
  'b.R': manyFits('b.csv'),
  'c.R': Array.from({ length: 2500 }, (_, at) => `# ${at} ${'x'.repeat(1000)}`).join('\n'),
};

export const HOSTILE_NAME = `</script><img src=x onerror=console.log(1)><!--'"]-->$&`;

export const HOSTILE = {
  '<b>&.R': `\`${HOSTILE_NAME}\` <- read.csv(${JSON.stringify(`${HOSTILE_NAME}.csv`)})
lm(\`${HOSTILE_NAME}y\` ~ x, \`${HOSTILE_NAME}\`)`,
};
