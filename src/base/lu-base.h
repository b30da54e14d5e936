/* What every file needs: GLib, gettext, the error domain and two loops. */
#pragma once

#include <glib.h>
#include <glib/gi18n.h>
#include <math.h>

/* Errors are for unreadable input and I/O. A broken rule is a fault in a ruling. */
#define LU_ERROR (lu_error_quark ())

typedef enum
{
  LU_ERROR_SYNTAX,     /* not a length, an order or a log */
  LU_ERROR_NAME,       /* a name that is unknown, or taken */
  LU_ERROR_IMPOSSIBLE, /* well formed, but there is nothing it could mean */
  LU_ERROR_VERSION,    /* written by a later release */
  LU_ERROR_CHANGED,    /* another program has written the file */
  LU_ERROR_TOO_FEW,    /* a photograph has not enough marks */
} LuError;

GQuark lu_error_quark (void);

void lu_set_error (GError **error, LuError code, const char *format, ...) G_GNUC_PRINTF (3, 4);

/* Sets an error and is FALSE, for "return LU_FAIL (...)". */
#define LU_FAIL(error, code, ...) (lu_set_error (error, code, __VA_ARGS__), FALSE)

/* NOLINTBEGIN(bugprone-macro-parentheses): types and declarators cannot be bracketed. */

/* Visits each element of a GArray through a pointer. The array must not grow meanwhile. */
#define LU_FOREACH(Type, item, array)                                                              \
  for (Type *item = (Type *) (gpointer) (array)->data,                                             \
            *item##_end = item ? item + (array)->len : NULL;                                       \
       item != item##_end; item++)

/* Visits each element of a GPtrArray, none of which may be NULL. */
#define LU_FOREACH_PTR(Type, item, array)                                                          \
  for (Type **item##_at = (Type **) (array)->pdata,                                                \
            **item##_end = item##_at ? item##_at + (array)->len : NULL, *item = NULL;              \
       item##_at != item##_end && (item = *item##_at) != NULL; item##_at++)

/* NOLINTEND(bugprone-macro-parentheses) */

#define lu_array_new(Type) g_array_new (FALSE, TRUE, sizeof (Type))

/* An array that calls @clear on each element as it goes. */
GArray *lu_array_new_clearing (guint element_size, GDestroyNotify clear);

/* For sorting: negative, zero or positive. */
#define LU_COMPARE(a, b) (((a) > (b)) - ((a) < (b)))

int lu_compare_doubles (gconstpointer a, gconstpointer b);
