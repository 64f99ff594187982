"""Each job that Rollbook does, once. The commands, the page and the API all call these."""
