FROM debian:13
COPY book /tmp/book
RUN /tmp/book setup sudo \
 && useradd --create-home --shell /bin/bash reader \
 && echo 'reader ALL=(ALL) NOPASSWD: ALL' >/etc/sudoers.d/reader
ENV LANG=C.UTF-8
USER reader
