#include "survey/lu-damage.h"

#include <setjmp.h>
#include <stdio.h>

#include <jerror.h>
#include <jpeglib.h>

/* Some cameras leave a few bytes over at the end of a picture, or pad it with many of one value. */
#define MOST_LEFT_OVER 256

typedef struct
{
  struct jpeg_error_mgr manager;
  jmp_buf way_out;
  LuDamage damage;
} Inspector;

gboolean
lu_bytes_have_at (GBytes *bytes, gsize offset, const char *text)
{
  gconstpointer part = g_bytes_get_region (bytes, 1, offset, strlen (text));

  return part != NULL && memcmp (part, text, strlen (text)) == 0;
}

static void
give_up (j_common_ptr decoder)
{
  longjmp (((Inspector *) decoder->err)->way_out, 1);
}

/* The decoder stands just before the marker that it was looking for. */
static gboolean
has_left_over (j_decompress_ptr decoder)
{
  const guint8 *end = decoder->src->next_input_byte;

  return decoder->err->msg_parm.i[0] > MOST_LEFT_OVER && decoder->input_scan_number > 0
         && memcmp (end - MOST_LEFT_OVER / 2, end - MOST_LEFT_OVER / 2 + 1, MOST_LEFT_OVER / 4)
                != 0;
}

static void
on_message (j_common_ptr decoder, int level)
{
  Inspector *inspector = (Inspector *) decoder->err;
  int code = decoder->err->msg_code;

  if (code == JWRN_JPEG_EOF)
    inspector->damage = LU_DAMAGE_CUT_OFF;
  else if (code == JWRN_HIT_MARKER || code == JWRN_HUFF_BAD_CODE || code == JWRN_MUST_RESYNC
           || (code == JWRN_EXTRANEOUS_DATA && has_left_over ((j_decompress_ptr) decoder)))
    inspector->damage = LU_DAMAGE_GARBLED;
  if (inspector->damage != LU_DAMAGE_NONE)
    give_up (decoder);
}

/* At an eighth of its size, which reads every code and does little else. */
static void
skim (j_decompress_ptr decoder, GBytes *jpeg)
{
  JSAMPARRAY row;

  if (setjmp (((Inspector *) decoder->err)->way_out) != 0)
    return;
  jpeg_create_decompress (decoder);
  jpeg_mem_src (decoder, g_bytes_get_data (jpeg, NULL), g_bytes_get_size (jpeg));
  jpeg_read_header (decoder, TRUE);
  decoder->scale_denom = 8 * decoder->scale_num;
  jpeg_start_decompress (decoder);
  row = decoder->mem->alloc_sarray ((j_common_ptr) decoder, JPOOL_IMAGE,
                                    decoder->output_width * decoder->output_components, 1);
  while (decoder->output_scanline < decoder->output_height)
    jpeg_read_scanlines (decoder, row, 1);
  jpeg_finish_decompress (decoder);
}

static LuDamage
inspect_jpeg (GBytes *jpeg)
{
  Inspector inspector = { 0 };
  struct jpeg_decompress_struct decoder = { jpeg_std_error (&inspector.manager) };

  inspector.manager.error_exit = give_up;
  inspector.manager.emit_message = on_message;
  skim (&decoder, jpeg);
  jpeg_destroy_decompress (&decoder);
  return inspector.damage;
}

LuDamage
lu_damage_find (GBytes *picture)
{
  gsize size = 0;
  gconstpointer data = g_bytes_get_data (picture, &size);

  if (lu_bytes_have_at (picture, 0, "\xff\xd8"))
    return inspect_jpeg (picture);
  return lu_bytes_have_at (picture, 0, "\x89PNG") && memmem (data, size, "IEND", 4) == NULL
             ? LU_DAMAGE_CUT_OFF
             : LU_DAMAGE_NONE;
}
