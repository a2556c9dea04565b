#pragma once

/* Drawing a theme churns through megabytes that glibc would otherwise keep, in a separate pool for
 * each worker thread. Elsewhere these do nothing. */

/* Call it before any thread starts. */
void shk_memory_use_one_pool (void);

/* Returns freed memory to the system once things have been quiet for a moment. */
void shk_memory_queue_trim (void);
