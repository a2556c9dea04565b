#pragma once

#include <gio/gio.h>

/* A base is where a host is reached, with a final slash: "https://example.org/shashki/". A link is
 * a base, "#" and a table's token. Errors are translated sentences, in G_IO_ERROR. */

/* The base of a host that listens on @address. */
char *shk_invite_build_base (GInetSocketAddress *address);

char *shk_invite_build_link (const char *base, const char *table);

/* The address that opens Telegram's choice of a chat for @link, with @text under it. */
char *shk_invite_build_telegram_share (const char *link, const char *text);

/* The rows of a QR code without its margin, with '1' for a dark module and '0' for a light one.
 * NULL if the link is too long to scan well, or the build has no libqrencode. */
GStrv shk_invite_draw_qr_code (const char *link);

/* The address that starts an email with @link in it. */
char *shk_invite_build_email (const char *link, const char *subject);

/* Finds the link in pasted @text, which may be a whole message. */
gboolean shk_invite_parse_link (const char *text, char **base, char **table, GError **error);

/* The base for a server's address as a person types it. With no scheme it is https, unless it is
 * on the user's own network, and has a port or is an IP address. */
char *shk_invite_parse_server (const char *text, GError **error);
