# R: conda
=== a column of JSON records may be a table
library(dplyr)
posts <- as.data.frame(jsonlite::fromJSON("posts.json"))
user <- posts$user #> user may be dataset
flat <- data.frame(id = posts$id, user = posts$user)
who <- flat[, "user.name"]
age <- posts$user$age
age <- posts[["user"]][, "age"]
age <- as_tibble(jsonlite::fromJSON("posts.json"))$user[, "age"]
late <- jsonlite::fromJSON("posts.json") %>% filter(id > 1)
age <- late$user[, "age"]
age <- pull(late, user)[, "age"]
age <- cbind(id = late$id, late$user)$age
age <- transmute(late, age = user$age)$age
age <- bind_rows(late, late)$user[, "age"]
age <- data.frame(jsonlite::fromJSON("posts.json"))$id
age <- left_join(data.frame(id = 1), jsonlite::fromJSON("posts.json"), by = "id")$user[, "age"]
age <- mutate(late, author = user)$author
all <- bind_rows(lapply(c("posts.json", "posts.json"), jsonlite::fromJSON))$user
all <- do.call(rbind, lapply("posts.json", jsonlite::fromJSON))$user
all <- purrr::map_dfr("posts.json", jsonlite::fromJSON)$user
inner <- as.data.frame(jsonlite::fromJSON("page.json")$results)$user
inner <- as.data.frame(jsonlite::read_json("page.json", simplifyVector = TRUE)[["results"]])[["user"]]
inner <- as_tibble(jsonlite::stream_in(file("lines.json"), verbose = FALSE))$user
inner <- select(late, id, user)$user
inner <- rename(late, author = user)$author
inner <- subset(jsonlite::fromJSON("posts.json"), id > 1)$user
inner <- posts[posts$id > 1, "user"]
inner <- with(posts, data.frame(id, user))
inner <- as.data.frame(jsonlite::parse_json(readLines("posts.json"), simplifyVector = TRUE))$user
--- page.json
{"results": [{"id": 1, "user": {"name": "a", "age": 30}}]}
--- lines.json
{"id": 1, "user": {"name": "a", "age": 30}}
--- posts.json
[{"id": 1, "user": {"name": "a", "age": 30}}, {"id": 2, "user": {"name": "b", "age": 40}}]
=== dplyr makes matrix columns
library(dplyr)
d <- read.csv(Sys.getenv("DATA", "d.csv"))
a <- mutate(d, z = scale(x))$z[, 1]
b <- mutate(d, across(where(is.numeric), scale))$x[, 1]
e <- mutate_if(d, is.numeric, scale)$x[, 1]
f <- mutate_at(d, vars(x), ~ scale(.))$x[, 1]
g <- summarise(group_by(d, g), q = t(quantile(x)))$q[, 1]
--- d.csv
g,x
a,1
a,2
=== an unknown value in summarise may be several, or a table
library(dplyr)
hidden <- get(Sys.getenv("NONE", "identity"))
a <- suppressWarnings(summarise(cars, m = hidden(1)))
b <- summarise(cars, hidden(data.frame(m = 1)))[, "m"]
d <- summarise(cars, across(speed, hidden(list(m = mean, s = sd))))[, "speed_m"]
e <- summarise_at(cars, "speed", hidden(list(m = mean, s = sd)))[, "m"]
=== fixest makes several estimations of a formula that is put together
library(fixest)
outcomes <- readLines("outcomes.txt")
a <- feols(as.formula(paste0("c(", toString(outcomes), ") ~ wt")), mtcars)
b <- coef(a)[1, ]
d <- feols(as.formula(paste0("mpg ~ csw(", toString(outcomes[2]), ", wt)")), mtcars)
e <- coef(d)[1, ]
f <- feols(xpd(.[outcomes] ~ wt), mtcars)
g <- feols(.[outcomes] ~ wt, mtcars)
h <- feols(as.formula(readLines("model.txt")), mtcars)
setFixest_fml(..steps = ~ sw(wt, hp))
i <- feols(mpg ~ ..steps, mtcars)
one <- feols(as.formula(paste("mpg ~", outcomes[2], "| cyl")), mtcars)
slope <- coef(one) #> slope is vector
--- outcomes.txt
mpg
hp
--- model.txt
mpg ~ sw(wt, hp)
=== operands of Matrix's classes
hidden <- get(Sys.getenv("NONE", "identity"))
S <- Matrix::Diagonal(2)
a <- S %*% diag(2)
b <- Matrix::sparseMatrix(1:2, 1:2, x = 1) %*% c(1, 2)
d <- Matrix::crossprod(S)
e <- cbind(hidden(S), 1)
f <- kronecker(S, diag(2))
=== felm and feols have several responses in a formula that is put together
outcomes <- readLines("outcomes.txt")
a <- lfe::felm(as.formula(paste(paste(outcomes, collapse = " | "), "~ wt | cyl")), mtcars)
b <- coef(a)
d <- fixest::feols(as.formula(paste("mpg ~ wt |", sprintf("sw(%s)", toString(outcomes[2])), "+ cyl")), mtcars)
e <- fixest::feols(fixest::xpd(lhs = outcomes, rhs = "wt"), mtcars)
--- outcomes.txt
mpg
hp
