import { describe, expect, it } from 'vitest';
import { ScriptParser } from '../../src/flowr/parser.js';
import { analyze } from '../../src/index.js';
import { maskedText } from '../../src/project/privacy/shown-code.js';

/** What stands between « and » is a secret. */
const SECRETS = [
  'password <- "«hunter2»"',
  '"«hunter2»" -> DB_PASS',
  "apiKey = '«abc»'",
  'census_key <- "«abc»"',
  'key <- "«3f9a7c1d2e4b5a6c»"',
  'settings$token <- "«abc»"; settings[["client_secret"]] <- r"(«a"b»)"',
  'Sys.setenv(GITHUB_PAT = "«abc»", AWS_ACCESS_KEY_ID = "«abc»", AWS_SECRET_ACCESS_KEY = "«abc»", TZ = "UTC")',
  'options(service.token = "«abc»", digits = 3)',
  'list(user = "me", pwd = "«abc»", port = 5432)',
  'add_headers("X-Api-Key" = "«abc»", Authorization = paste("«Bearer»", "«abc»"))',
  'connect <- function(user, password = "«abc»") 1; connect("me", "«def»")',
  'p <- "«abc»"; dbConnect(drv, password = p)',
  'k <- "«abc»"; paste0("https://x.example/?year=1&key=", k, "&a=b")',
  'token <- if (test) "«abc»" else Sys.getenv("MY_TOKEN", "«def»")',
  'assign("token", "«abc»")',
  'if (password == "«abc»") 1',
  'census_api_key("«abc»", install = TRUE); register_google(key = "«abc»"); authenticate("me", "«abc»")',
  'read.csv("https://«me:p@ss»@x.example/a.csv?access_token=«abc»&year=2020&key=«def»")',
  'odbcDriverConnect("Driver={SQL Server};Uid=me;Pwd=«abc»;Database=d"); c("host=h password=«abc» user=me")',
  'odbcDriverConnect("Uid=me;Pwd={«a;b c»};Database=d")',
  'fromJSON(\'{"user": "me", "password": "«a b»"}\'); fromJSON("{\\"token\\": \\"«abc»\\"}")',
  'system("curl -u «me:abc» -H \'Authorization: Bearer «abc.def»\' --password «abc» x")',
  'x <- "«ghp_0123456789abcdefghij»"',
  'x <- 1 # password: «hunter»',
  '# api_key <- "«abc»"',
  '# census_api_key("«abc»")',
  '# the password is «hunter2»',
  '# see https://«me:abc»@x.example',
  'setup_twitter_oauth("«abc»", "«def»"); osf_auth("«abc»"); getURL(u, userpwd = "«me:abc»")',
  'dbConnect(drv, "jdbc:oracle:thin:@h:1521:x", "me", "«abc»"); odbcConnect("dsn", "me", "«abc»")',
  'GET(u, query = list(key = "«abc»", year = "2020")) # my API key: «abc1»',
  'wrds_login("me", "«abc»")',
  'dbConnect(drv, "jdbc:oracle:thin:me/«abc»@h:1521:x"); dbExecute(con, "ALTER ROLE a WITH PASSWORD \'«abc»\'")',
  'censuskey <- "«abc»"; dbpass <- "«abc»"; redcap_pw <- "«abc»"; senha <- "«abc»"; Passwort <- "«abc»"',
  'salt <- "«abc»"; pseudonym <- digest(paste(salt, id))',
  'api <- "«3f9a7c1d2e4b5a6c3f9a7c1d2e4b5a6c»" # or «0b9e2c44-1f3a-4c57-9d1e-7a6b5c4d3e2f»',
  'x <- "«hf_abcdefghijklmnopqrstuvwxyz»"; "https://hooks.slack.com/services/«T0/B0/abc»"',
  'system("mysql -u me -p«abc» db"); system("unzip -P «abc» a.zip"); system("sshpass -p «abc» scp a b")',
  'k <- "«abc»"; sprintf("https://x.example/?y=%d&api_key=%s", 1, k)',
  'k <- "«abc»"; glue("https://x.example/?api_key={k}")',
  'api_keys <- list(fred = "«abc»"); creds <- c(user = "me", secret = "«abc»"); password <- base64_dec("«abc»")',
];

const ORDINARY = [
  'model_key <- "capm" # reg y x [pw=population]',
  'data.table(id = 1, key = "id"); fread("a.csv", key = "a,b"); gather(d, key = "year-month", value = "n")',
  'setkey(d, "id"); key <- "country_code"; key <- paste(a, "-", b); merge_key <- "id"; key_col <- "a-b"',
  'unnest_tokens(d, word, text, token = "ngrams"); tokens <- c("a", "b"); pad_token <- "[PAD]"',
  'theme(legend.key = "white"); xyplot(y ~ x, auto.key = list(space = "right"), key = list(title = "A-B"))',
  'password <- Sys.getenv("DB_PASSWORD"); token <- readLines("token.txt"); pw <- askForPassword("Your password:")',
  'token_file <- "token.rds"; password <- ""; api_key <- keyring::key_get("census")',
  'pwd <- "/home/me/study"; pat <- "^a.*b$"; first_pass <- "a"; author <- "me"; keyword <- "a-b"; passengers <- "a"',
  'read.csv("https://x.example/a.csv?year=2020&id=3"); "git@github.com:me/a.git"; "mail me@x.example"',
  'sprintf("https://x.example/?key=%s", k); glue("https://{user}:{pw}@x.example/?token={token}")',
  '# the key is unique; a token is a word; key: the identifier; the password is needed',
  'salt <- "low"; turkey <- "a-b"; dbConnect(SQLite(), "a.db"); system("mkdir -p out; unzip -o a.zip")',
  'y <- "share_2019q1_over_2018q4_by_sector3"; read.csv("https://x.example/3f9a7c1d2e4b5a6c3f9a7c1d2e4b5a6c/a.csv")',
  'stop("password: must be given"); d$key <- 1; d[d$key == "a-b", ]; "Basic statistics"',
];

const parser = new ScriptParser();
const masked = (code: string) => maskedText(parser.parse('a.R', code));

describe('masking', () => {
  it.each(SECRETS)('covers %s', (code) => {
    const expected = code.replace(/«(.*?)»/g, (_, secret: string) => '*'.repeat(secret.length));
    expect(masked(code.replace(/[«»]/g, ''))).toBe(expected);
  });

  it.each(ORDINARY)('leaves %s', (code) => {
    expect(masked(code)).toBe(code);
  });

  it('keeps a number valid R', () => {
    expect(masked('password <- 123456')).toBe('password <- 000000');
  });

  it('covers the code that a syntax error quotes', async () => {
    const { problems } = await analyze({ code: 'connect(user = "me" password = "Zq-1", port = 1 "password=Zq-2")' });
    expect(problems).not.toEqual([]);
    expect(JSON.stringify(problems)).not.toContain('Zq-');
  });
});

describe('a secret', () => {
  it('stays hidden in what is made of it, and is still used', async () => {
    const code =
      'token <- "Zq-1"\nsign <- function(t) paste("a", toupper(t))\nheader <- sign(token)\nd <- if (nchar(token) == 4) cars';
    const analysis = await analyze({ code });
    expect(JSON.stringify(analysis.bindings)).not.toMatch(/zq-/i);
    expect(analysis.shapeAt('3@header')).toMatchObject({ kind: 'vector-opaque', element: 'string' });
    expect(analysis.shapeAt('4@d').kind).toBe('dataset');
  });
});
