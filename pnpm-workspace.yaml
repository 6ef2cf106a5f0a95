packages:
  - apps/*
  - libs/*
  - test
  - test/*
  - bench

savePrefix: ''
