# An early warning: do the lessons still run, and send the same requests, on the latest releases?
name: Newest libraries

on:
  schedule:
    - cron: "17 4 * * 1"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  validate:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.13"
      - run: pip install --upgrade --upgrade-strategy eager -e ".[deep-agents]"
      - run: rm helpers/extras/*.txt  # Or their lessons would insist on the pinned versions.
      - run: course validate --junit-xml report.xml
      - uses: actions/upload-artifact@v4
        if: failure()
        with:
          name: report
          path: report.xml
