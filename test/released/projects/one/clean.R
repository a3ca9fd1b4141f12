people <- read.csv("people.csv")
adults <- people[people$age >= 18, ]
adults$lw <- log(adults$wage)
