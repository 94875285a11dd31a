name: Book

on:
  push:
    branches: [main]
  pull_request:
  schedule:
    - cron: "17 4 * * 1"
  workflow_dispatch:

permissions: {}

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        # No name means the default stages. The slow ones run weekly, and on request.
        stage: >-
          ${{ fromJSON(contains(fromJSON('["schedule", "workflow_dispatch"]'), github.event_name)
          && '["", "proofs", "sanitize_all", "debian12", "debian13", "newest", "arm64"]' || '[""]') }}
    runs-on: ubuntu-24.04
    container:
      image: debian:12
      options: --shm-size=1g --privileged # For Chromium, and for the minimal systems' mounts.
    timeout-minutes: 120
    permissions:
      contents: read
    env:
      REGRESS_OUTSIDE_DATA: /srv/data
      STAGE: ${{ matrix.stage }}
    steps:
      - name: Install git, without which the checkout is no repository
        run: |
          apt-get update -qq
          apt-get install -y -qq --no-install-recommends bzip2 ca-certificates curl git
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: mamba-org/setup-micromamba@v3
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
      - name: Fetch the real table, for the tests of the lecture's numbers
        run: |
          ./book data
          mv data/real "$REGRESS_OUTSIDE_DATA"
      - name: Let the minimal systems' ordinary user have Chromium's sandbox, which Ubuntu denies
        if: startsWith(matrix.stage, 'debian')
        run: echo 0 >/proc/sys/kernel/apparmor_restrict_unprivileged_userns
      - run: .ci/run ${STAGE:+"$STAGE"}
      - name: Make and check the site, with both PDFs
        if: matrix.stage == ''
        run: |
          .ci/run pdf web
          ls build/web/regression-evolved-en.pdf build/web/zh/regression-evolved-zh.pdf
      - uses: actions/upload-pages-artifact@v5
        if: matrix.stage == ''
        with:
          path: build/web

  # The two commands, on Ubuntu.
  ubuntu:
    runs-on: ubuntu-24.04
    container: ubuntu:24.04
    timeout-minutes: 60
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - run: ./book
      - run: ./book test

  # Only after a push, so that it never waits for the slow stages.
  publish:
    if: github.event_name == 'push'
    needs: test
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
