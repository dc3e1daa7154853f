#pragma once
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/select.h>

int lwip_select(int count, fd_set *readable, fd_set *writable, fd_set *failed, timeval *timeout);
inline int lwip_setsockopt(int, int, int, const void *, size_t) { return 0; }
