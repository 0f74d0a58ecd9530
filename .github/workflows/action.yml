name: action
on: [push, pull_request]
permissions:
  contents: read
jobs:
  sanitize:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: ./
        with:
          paths: fixtures/sample.log
          output: safe
      - uses: ./
        with:
          command: check
          paths: safe
      - run: grep -q REDACTED_ safe/sample.log
