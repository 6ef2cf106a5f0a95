packages:
  - apps/*
  - libs/*
  - test
  - bench

savePrefix: ''
