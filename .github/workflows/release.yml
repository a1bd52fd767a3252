# Publish a GitHub release tagged v<version>, and this attaches the two files that Foundry installs from.
name: Release

on:
  release:
    types: [published]

permissions:
  contents: write

jobs:
  attach:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    env:
      TAG: ${{ github.event.release.tag_name }}
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - run: .ci/run
      - name: Package, with this repository's addresses in the manifest
        run: RELEASE_URL="$GITHUB_SERVER_URL/$GITHUB_REPOSITORY" RELEASE_TAG="$TAG" npm run package
      - name: Attach the files
        run: gh release upload "$TAG" release/unisystem.zip release/system.json --clobber --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}
