name: Test

on: [push, pull_request]

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    strategy:
      matrix:
        python: ["3.11", "3.14"]
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: ${{ matrix.python }}
      - uses: actions/setup-node@v7
        with:
          node-version: "22"
      - run: bash .ci/run

  firefox-and-webkit:
    # The image has Firefox and geckodriver.
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v7
        with:
          node-version: "22"
      - run: sudo apt-get update -qq && sudo apt-get install -qq --yes webkit2gtk-driver xvfb
      - run: python3 -m pip install --require-hashes -r py/requirements/test.txt
      - run: PYTHONPATH=py python3 tests/browsers/play.py
