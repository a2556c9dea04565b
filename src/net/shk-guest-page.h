#pragma once

#include <libsoup/soup.h>

/* Answers with the embedded file at @path, which starts with a slash, or with an error status. */
void shk_guest_page_serve (SoupServerMessage *message, const char *path);

/* The headers that keep a browser from loading or leaking anything elsewhere. @framer is as in
 * ShkHostConfig. */
void shk_guest_page_protect (SoupServerMessage *message, const char *framer);

/* FALSE for a request made by a page from another site. */
gboolean shk_guest_page_check_origin (SoupServerMessage *message);

/* A file that build-aux/assemble-page.py made, or NULL. */
GBytes *shk_guest_page_read (const char *name);
