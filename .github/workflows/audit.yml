# Looks for known vulnerabilities in what a site runs, also in weeks when nothing changes.
name: Audit

on:
  pull_request:
    paths: [package-lock.json]
  schedule:
    - cron: '17 5 * * 1'

permissions:
  contents: read

jobs:
  audit:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 24
      - run: npm audit --omit=dev
