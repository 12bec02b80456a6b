# Publishes the static site. In the repository's settings, set Pages to deploy from GitHub Actions.
name: Pages

on:
  push:
    branches: [main]
  schedule:
    - cron: "17 12 * * *" # a day has ended everywhere by noon on the next
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  build:
    runs-on: ubuntu-latest
    env:
      TILEWISE_DATA: _answers
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - run: pip install ".[site]"

      # One build for each commit, so that a new day's answer brings players no offer to update.
      - id: built
        uses: actions/cache@v5
        with:
          path: _site
          key: site-${{ github.sha }}
      - if: steps.built.outputs.cache-hit != 'true'
        run: tilewise site _site

      - uses: actions/cache@v5
        with:
          path: _answers
          key: answers-${{ github.run_id }}
          restore-keys: answers-
      # An update that is refused keeps what it has got, and the next run asks for the rest.
      - run: tilewise answers --update
        continue-on-error: true
      - if: hashFiles('_answers/answers.json') != ''
        run: cp _answers/answers.json _site/

      - uses: actions/upload-pages-artifact@v5

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      id-token: write
      pages: write
    environment:
      name: github-pages
      url: ${{ steps.publish.outputs.page_url }}
    steps:
      - id: publish
        uses: actions/deploy-pages@v5
