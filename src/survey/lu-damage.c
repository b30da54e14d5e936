#include "survey/lu-damage.h"

#include <setjmp.h>
#include <stdio.h>

#include <jerror.h>
#include <jpeglib.h>

/* Some cameras leave a few bytes over at the end of a picture, or pad it with many of one value. */
#define MOST_LEFT_OVER 256

/* A progressive JPEG has about ten scans. Each may be a few bytes, and yet cost a pass over all the
 * pixels. */
#define MOST_SCANS 500
#define MOST_SCANNED_PIXELS 1.5e9

/* Bytes of a PNG's signature, and of a chunk's length, type and checksum. */
#define SIGNATURE 8
#define CHUNK_FRAME 12

typedef struct
{
  struct jpeg_error_mgr manager;
  jmp_buf way_out;
  LuInspection *inspection;
} Inspector;

gboolean
lu_inspection_set_size (LuInspection *self, LuVec size)
{
  self->size = size;
  if (size.x * size.y > LU_MOST_MEGAPIXELS * 1e6)
    self->damage = LU_DAMAGE_ENORMOUS;
  return self->damage != LU_DAMAGE_ENORMOUS;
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
  LuInspection *inspection = ((Inspector *) decoder->err)->inspection;
  int code = decoder->err->msg_code;

  if (code == JWRN_JPEG_EOF)
    inspection->damage = LU_DAMAGE_CUT_OFF;
  else if (code == JWRN_HIT_MARKER || code == JWRN_HUFF_BAD_CODE || code == JWRN_MUST_RESYNC
           || (code == JWRN_EXTRANEOUS_DATA && has_left_over ((j_decompress_ptr) decoder)))
    inspection->damage = LU_DAMAGE_GARBLED;
  if (inspection->damage != LU_DAMAGE_NONE)
    give_up (decoder);
}

static void
on_progress (j_common_ptr decoder)
{
  LuInspection *inspection = ((Inspector *) decoder->err)->inspection;
  int scans = ((j_decompress_ptr) decoder)->input_scan_number;

  if (scans <= MOST_SCANS && scans * inspection->size.x * inspection->size.y <= MOST_SCANNED_PIXELS)
    return;
  inspection->damage = LU_DAMAGE_ENDLESS;
  give_up (decoder);
}

/* At an eighth of its size, which reads every code and does little else. */
static void
skim (j_decompress_ptr decoder, GBytes *jpeg, struct jpeg_progress_mgr *progress)
{
  JSAMPARRAY row;

  jpeg_create_decompress (decoder);
  jpeg_mem_src (decoder, g_bytes_get_data (jpeg, NULL), g_bytes_get_size (jpeg));
  jpeg_read_header (decoder, TRUE);
  if (!lu_inspection_set_size (((Inspector *) decoder->err)->inspection,
                               (LuVec){ decoder->image_width, decoder->image_height }))
    return;
  decoder->progress = progress;
  decoder->scale_denom = 8 * decoder->scale_num;
  jpeg_start_decompress (decoder);
  row = decoder->mem->alloc_sarray ((j_common_ptr) decoder, JPOOL_IMAGE,
                                    decoder->output_width * decoder->output_components, 1);
  while (decoder->output_scanline < decoder->output_height)
    jpeg_read_scanlines (decoder, row, 1);
  jpeg_finish_decompress (decoder);
}

/* Apart from skim (), whose variables the jump would leave in doubt. */
static void
try_to_skim (j_decompress_ptr decoder, GBytes *jpeg, struct jpeg_progress_mgr *progress)
{
  if (setjmp (((Inspector *) decoder->err)->way_out) == 0)
    skim (decoder, jpeg, progress);
}

GBytes *
lu_inspect_jpeg (LuInspection *self, GBytes *file)
{
  Inspector inspector = { .inspection = self };
  struct jpeg_decompress_struct decoder = { jpeg_std_error (&inspector.manager) };

  inspector.manager.error_exit = give_up;
  inspector.manager.emit_message = on_message;
  try_to_skim (&decoder, file, &(struct jpeg_progress_mgr){ on_progress });
  jpeg_destroy_decompress (&decoder);
  return self->damage == LU_DAMAGE_NONE ? g_bytes_ref (file) : NULL;
}

static guint32
read_big_endian (const guint8 *at)
{
  return (guint32) at[0] << 24 | (guint32) at[1] << 16 | (guint32) at[2] << 8 | at[3];
}

/* Only the chunks that make up the pixels are kept: those whose names begin with a capital, and the
 * transparency. libpng would unpack a thousand chunks of text, to 8 MB each. */
GBytes *
lu_inspect_png (LuInspection *self, GBytes *file)
{
  gsize size = 0;
  const guint8 *data = g_bytes_get_data (file, &size);
  g_autoptr (GByteArray) bare = g_byte_array_new ();

  g_byte_array_append (bare, data, MIN (size, SIGNATURE));
  for (gsize at = SIGNATURE; at + CHUNK_FRAME <= size;)
    {
      const guint8 *type = data + at + 4;
      guint32 length = read_big_endian (data + at);

      if (length > size - at - CHUNK_FRAME)
        break;
      if (memcmp (type, "IHDR", 4) == 0 && length >= 8
          && !lu_inspection_set_size (
              self, (LuVec){ read_big_endian (type + 4), read_big_endian (type + 8) }))
        return NULL;
      if (g_ascii_isupper (type[0]) || memcmp (type, "tRNS", 4) == 0)
        g_byte_array_append (bare, data + at, length + CHUNK_FRAME);
      if (memcmp (type, "IEND", 4) == 0)
        return g_byte_array_free_to_bytes (g_steal_pointer (&bare));
      at += length + CHUNK_FRAME;
    }
  self->damage = LU_DAMAGE_CUT_OFF;
  return NULL;
}

/* Its loader tells the size only when it has decoded it all. Each image in the file has a box of
 * spatial extents (ISO/IEC 23008-12). */
GBytes *
lu_inspect_heif (LuInspection *self, GBytes *file)
{
  static const char box[] = "\0\0\0\x14ispe\0\0\0";
  gsize size = 0;
  const guint8 *at = g_bytes_get_data (file, &size);
  const guint8 *last = at + size - 8;

  while ((at = memmem (at, last - at, box, sizeof box)) != NULL)
    {
      at += sizeof box;
      if (!lu_inspection_set_size (self, (LuVec){ read_big_endian (at), read_big_endian (at + 4) }))
        return NULL;
    }
  return g_bytes_ref (file);
}
