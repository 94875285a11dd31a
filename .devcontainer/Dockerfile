FROM debian:13
COPY book /tmp/book
# The reader gets the number of the checkout's owner, and so may write in it.
ARG OWNER=1000
RUN /tmp/book setup ca-certificates clangd openssh-client sudo \
 && useradd --create-home --shell /bin/bash --non-unique --uid "$OWNER" reader \
 && echo 'reader ALL=(ALL) NOPASSWD: ALL' >/etc/sudoers.d/reader
# Docker denies Chromium the namespaces that its own sandbox needs. Here it opens only the book.
RUN echo 'export CHROMIUM_FLAGS="$CHROMIUM_FLAGS --no-sandbox"' >/etc/chromium.d/container
ENV LANG=C.UTF-8
USER reader
