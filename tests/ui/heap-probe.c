/* Preloaded into the program, which then answers SIGUSR1 by printing how much of its heap is in
 * use. Resident memory would also count what was freed and is kept by malloc. */

#include <glib-unix.h>
#include <malloc.h>

/* AddressSanitizer has a heap of its own. */
size_t __sanitizer_get_current_allocated_bytes (void) __attribute__ ((weak));

static gboolean
report (gpointer data)
{
  struct mallinfo2 heap = mallinfo2 ();

  g_printerr ("Heap in use: %zu\n", __sanitizer_get_current_allocated_bytes != NULL
                                        ? __sanitizer_get_current_allocated_bytes ()
                                        : heap.uordblks + heap.hblkhd);

  return G_SOURCE_CONTINUE;
}

__attribute__ ((constructor)) static void
install (void)
{
  g_unsetenv ("LD_PRELOAD");
  g_unix_signal_add (SIGUSR1, report, NULL);
}
