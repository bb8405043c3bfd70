// Keeps a second folder, TEST_DISK, as a power cut would leave DATA_DIR: each file as it was when it was last flushed.
// It is loaded with LD_PRELOAD, so it sees what the server asks of the operating system, whichever code asks.
#define _GNU_SOURCE
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/sendfile.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

static void make_parent_folders(char *path) {
  for (char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
    *slash = '\0';
    mkdir(path, 0700);
    *slash = '/';
  }
}

static void copy_file(const char *from, const char *to) {
  int source = open(from, O_RDONLY);
  int target = open(to, O_WRONLY | O_CREAT | O_TRUNC, 0600);
  ssize_t copied;
  do copied = sendfile(target, source, NULL, 1 << 30);
  while (copied > 0);
  if (copied < 0) {
    perror(to);
    abort();
  }
  close(source);
  close(target);
}

int fsync(int descriptor) {
  if (syscall(SYS_fsync, descriptor) != 0) return -1;

  const char *data_dir = getenv("DATA_DIR");
  char link[64], path[PATH_MAX] = "", on_disk[2 * PATH_MAX];
  struct stat status;
  snprintf(link, sizeof link, "/proc/self/fd/%d", descriptor);
  if (fstat(descriptor, &status) != 0 || !S_ISREG(status.st_mode)) return 0;
  if (readlink(link, path, sizeof path - 1) < 0 || strncmp(path, data_dir, strlen(data_dir)) != 0) return 0;

  snprintf(on_disk, sizeof on_disk, "%s%s", getenv("TEST_DISK"), path + strlen(data_dir));
  make_parent_folders(on_disk);
  copy_file(path, on_disk);
  return 0;
}
