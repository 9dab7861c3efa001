# Publishes the dashboard to GitHub Pages. docs/site.md says how to turn it on.
name: Publish the site

on:
  workflow_dispatch:
    inputs:
      course:
        description: A folder of this repository with a course, if any
        required: false

permissions:
  contents: read

concurrency: pages

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.13"
      - run: python run.py site build/site ${COURSE:+--course "$COURSE"}
        env:
          COURSE: ${{ inputs.course }}
      - uses: actions/upload-pages-artifact@v3
        with:
          path: build/site

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v4
