/* Pictures as phones write them, and as they are damaged. */
#include "lu-trial.h"
#include "survey/lu-picture.h"

#define SECRET "51.5007N 0.1246W"

/* 64 by 48, and black but for its top left quarter. */
static GByteArray *
make_file (const char *type)
{
  g_autoptr (GdkPixbuf) picture = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, 64, 48);
  g_autoptr (GdkPixbuf) quarter = gdk_pixbuf_new_subpixbuf (picture, 0, 0, 32, 24);
  char *data = NULL;
  gsize size = 0;

  gdk_pixbuf_fill (picture, 0x000000ff);
  gdk_pixbuf_fill (quarter, 0xffffffff);
  g_assert_true (gdk_pixbuf_save_to_buffer (picture, &data, &size, type, NULL, NULL));
  return g_byte_array_new_take ((guint8 *) data, size);
}

/* With an EXIF segment that has the @orientation, a place, and a thumbnail's end. */
static GByteArray *
make_jpeg (guint8 orientation)
{
  guint8 head[] = "\xff\xd8\xff\xe1\0\0Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0?"
                  "\0\0\0\0\0\0" SECRET "\xff\xd9";
  GByteArray *file = g_byte_array_remove_range (make_file ("jpeg"), 0, 2);

  head[5] = sizeof head - 4;
  head[31] = orientation;
  return g_byte_array_prepend (file, head, sizeof head);
}

static GdkPixbuf *
decode (GByteArray *file, gsize size, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (file->data, size);

  return lu_picture_decode (bytes, "floor.jpg", LU_PICTURE_WHOLE, error);
}

static void
assert_refused (GByteArray *file, gsize size, const char *cause)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (decode (file, size, &error));
  lu_assert_contains (error->message, "floor.jpg: ");
  lu_assert_contains (error->message, cause);
}

static gboolean
is_white (GdkPixbuf *picture, int corner)
{
  gsize x = corner & 1 ? gdk_pixbuf_get_width (picture) - 4 : 4;
  gsize y = corner & 2 ? gdk_pixbuf_get_height (picture) - 4 : 4;

  return gdk_pixbuf_read_pixels (picture)[y * gdk_pixbuf_get_rowstride (picture) + 3 * x] > 128;
}

static void
test_upright_and_bare (void)
{
  /* The corner that the stored top left goes to: 1 is right, and 2 is down. */
  static const int corners[] = { 0, 0, 1, 3, 2, 0, 1, 3, 2 };

  for (guint8 orientation = 1; orientation <= 8; orientation++)
    {
      g_autoptr (GByteArray) file = make_jpeg (orientation);
      g_autoptr (GdkPixbuf) picture = decode (file, file->len, NULL);
      g_autoptr (GBytes) kept = lu_picture_encode (picture, 32, NULL);
      g_autoptr (GdkPixbuf) reopened = lu_picture_decode (kept, "", LU_PICTURE_WHOLE, NULL);
      gsize size = 0;
      gconstpointer data = g_bytes_get_data (kept, &size);

      g_assert_cmpint (gdk_pixbuf_get_width (reopened), ==, orientation >= 5 ? 24 : 32);
      for (int corner = 0; corner < 4; corner++)
        g_assert_cmpint (is_white (reopened, corner), ==, corner == corners[orientation]);
      g_assert_null (memmem (data, size, SECRET, strlen (SECRET)));
      g_assert_null (memmem (data, size, "Exif", 4));
    }
}

static void
test_transparent (void)
{
  g_autoptr (GdkPixbuf) clear = gdk_pixbuf_new (GDK_COLORSPACE_RGB, TRUE, 8, 16, 16);
  g_autoptr (GByteArray) file = NULL;
  g_autoptr (GdkPixbuf) picture = NULL;
  char *data = NULL;
  gsize size = 0;

  gdk_pixbuf_fill (clear, 0);
  g_assert_true (gdk_pixbuf_save_to_buffer (clear, &data, &size, "png", NULL, NULL));
  file = g_byte_array_new_take ((guint8 *) data, size);
  picture = decode (file, size, NULL);
  g_assert_cmpint (gdk_pixbuf_get_n_channels (picture), ==, 3);
  g_assert_true (is_white (picture, 3));
}

static void
test_cut_off (void)
{
  g_autoptr (GByteArray) jpeg = make_jpeg (1);
  g_autoptr (GByteArray) png = make_file ("png");

  for (gsize size = 4; size < jpeg->len; size += 7)
    assert_refused (jpeg, size, "damaged");
  for (gsize size = 4; size < png->len - 4; size += 7)
    assert_refused (png, size, "damaged");
}

static void
test_scrambled (void)
{
  g_autoptr (GByteArray) png = make_file ("png");

  memset (png->data + png->len - 40, 0x55, 16);
  assert_refused (png, png->len, "damaged");
}

/* A stretch of zeros, as a failing card or a broken download leaves. Padding is no damage. */
static void
test_garbled (void)
{
  g_autoptr (GdkPixbuf) noise = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, 400, 300);
  g_autoptr (GByteArray) jpeg = NULL;
  g_autoptr (GdkPixbuf) padded = NULL;
  LuDice dice = lu_dice_new (LU_TRIAL_SEED);
  guint8 padding[1002] = { [1000] = 0xff, 0xd9 };

  for (gsize i = 0; i < gdk_pixbuf_get_byte_length (noise); i++)
    gdk_pixbuf_get_pixels (noise)[i] = lu_dice_roll (&dice, 40);
  jpeg = g_bytes_unref_to_array (lu_picture_encode (noise, 400, NULL));
  g_byte_array_append (g_byte_array_set_size (jpeg, jpeg->len - 2), padding, sizeof padding);
  padded = decode (jpeg, jpeg->len, NULL);
  g_assert_nonnull (padded);

  g_byte_array_append (g_byte_array_set_size (jpeg, jpeg->len - sizeof padding), padding + 1000, 2);
  memset (jpeg->data + jpeg->len / 3, 0, jpeg->len / 4);
  assert_refused (jpeg, jpeg->len, "garbled");
}

static void
test_no_picture (void)
{
  g_autoptr (GByteArray) text =
      g_byte_array_append (g_byte_array_new (), (const guint8 *) "move lancers by 0 20", 20);

  assert_refused (text, text->len, "cannot be read as a picture");
  assert_refused (text, 0, "cannot be read as a picture");
}

static void
test_enormous (void)
{
  g_autoptr (GByteArray) jpeg = make_file ("jpeg");
  guint8 *frame = memmem (jpeg->data, jpeg->len, "\xff\xc0", 2);

  /* Its height and width become 60,000. */
  frame[5] = frame[7] = 0xea;
  frame[6] = frame[8] = 0x60;
  assert_refused (jpeg, jpeg->len, "60000 by 60000 pixels, and at most 100 megapixels");
}

static guint32
sum_chunk (const guint8 *data, gsize size)
{
  guint32 sum = G_MAXUINT32;

  for (gsize bit = 0; bit < 8 * size; bit++)
    sum = sum >> 1 ^ ((sum ^ data[bit / 8] >> bit % 8) & 1 ? 0xedb88320 : 0);
  return ~sum;
}

/* A PNG's header is its first chunk, which has a checksum. */
static void
restate_png (GByteArray *png, guint32 width, guint32 height)
{
  guint32 size[] = { GUINT32_TO_BE (width), GUINT32_TO_BE (height) };
  guint32 sum;

  memcpy (png->data + 16, size, sizeof size);
  sum = GUINT32_TO_BE (sum_chunk (png->data + 12, 17));
  memcpy (png->data + 29, &sum, sizeof sum);
}

static void
test_absurd_headers (void)
{
  static const guint8 heif[] = "\0\0\0\x10"
                               "ftypheic\0\0\0\0\0\0\0\x14ispe\0\0\0\0\0\0\x75\x30\0\0\x75\x30";
  g_autoptr (GByteArray) heic = g_byte_array_append (g_byte_array_new (), heif, sizeof heif);
  g_autoptr (GByteArray) png = make_file ("png");

  restate_png (png, 10001, 10000);
  assert_refused (png, png->len, "10001 by 10000 pixels, and at most 100 megapixels");
  restate_png (png, G_MAXUINT32, G_MAXUINT32);
  assert_refused (png, png->len, "4294967295 by 4294967295 pixels");
  restate_png (png, 0, 48);
  assert_refused (png, png->len, "cannot be read as a picture");
  assert_refused (heic, heic->len, "30000 by 30000 pixels");
}

/* Their loaders say nothing, and leave the other rows as they found them in memory. */
static void
test_missing_rows (void)
{
  g_autoptr (GByteArray) png = make_file ("png");
  g_autoptr (GByteArray) bmp = make_file ("bmp");
  g_autoptr (GByteArray) pgm =
      g_byte_array_append (g_byte_array_new (), (const guint8 *) "P5 4 3 255 abcdefgh", 19);
  g_autoptr (GdkPixbuf) whole = decode (bmp, bmp->len, NULL);

  g_assert_nonnull (whole);
  restate_png (png, 64, 49);
  assert_refused (png, png->len, "ends before the picture does");
  assert_refused (bmp, bmp->len / 2, "ends before the picture does");
  assert_refused (pgm, pgm->len, "ends before the picture does");
}

/* Text can be packed a thousandfold. */
static void
test_text_is_not_unpacked (void)
{
  g_autoptr (GdkPixbuf) blank = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, 4, 4);
  g_autoptr (GByteArray) file = NULL;
  g_autoptr (GdkPixbuf) picture = NULL;
  char *data = NULL;
  gsize size = 0;

  gdk_pixbuf_fill (blank, 0);
  g_assert_true (
      gdk_pixbuf_save_to_buffer (blank, &data, &size, "png", NULL, "tEXt::note", "words", NULL));
  file = g_byte_array_new_take ((guint8 *) data, size);
  picture = decode (file, size, NULL);
  g_assert_null (gdk_pixbuf_get_option (picture, "tEXt::note"));
}

/* A progressive JPEG of one grey block, with @count scans that add nothing to it. */
static GByteArray *
make_scans (int count)
{
  static const guint8 frame[] = "\xff\xc2\0\x0b\x08\0\x08\0\x08\x01\x01\x11\0"
                                "\xff\xc4\0\x14\0\x01\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0"
                                "\xff\xc4\0\x14\x10\x01\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0"
                                "\xff\xda\0\x08\x01\x01\0\0\0\0";
  static const guint8 scan[] = "\xff\xda\0\x08\x01\x01\0\x01\x3f\0";
  static const guint8 tables[7 + 64] = "\xff\xd8\xff\xdb\0\x43";
  GByteArray *file = g_byte_array_append (g_byte_array_new (), tables, sizeof tables);

  g_byte_array_append (file, frame, sizeof frame);
  for (int i = 0; i < count; i++)
    g_byte_array_append (file, scan, sizeof scan);
  return g_byte_array_append (file, (const guint8 *) "\xff\xd9", 2);
}

static void
test_endless_scans (void)
{
  g_autoptr (GByteArray) usual = make_scans (12);
  g_autoptr (GByteArray) endless = make_scans (1000);
  g_autoptr (GdkPixbuf) picture = decode (usual, usual->len, NULL);

  g_assert_nonnull (picture);
  assert_refused (endless, endless->len, "too many passes");
}

/* The second begins as a bitmap does, and gdk-pixbuf would still take it for a drawing. */
static void
test_drawing (void)
{
  for (const char *const *start = LU_LIST ("", "BM"); *start != NULL; start++)
    {
      char *text = g_strconcat (
          *start, "<svg xmlns='http://www.w3.org/2000/svg' width='9' height='9'/>", NULL);
      g_autoptr (GByteArray) file = g_byte_array_new_take ((guint8 *) text, strlen (text));

      assert_refused (file, file->len, "cannot be read as a picture");
    }
}

static void
test_full_size (void)
{
  g_autoptr (GBytes) jpeg = g_byte_array_free_to_bytes (make_jpeg (6));
  g_autoptr (GdkPixbuf) picture = lu_picture_decode (jpeg, "", 16, NULL);

  g_assert_cmpfloat (lu_vec_distance (lu_picture_get_size (picture), (LuVec){ 12, 16 }), ==, 0);
  g_assert_cmpfloat (lu_vec_distance (lu_picture_get_full_size (picture), (LuVec){ 48, 64 }), ==,
                     0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/pictures/upright-and-bare", test_upright_and_bare);
  g_test_add_func ("/pictures/transparent", test_transparent);
  g_test_add_func ("/pictures/cut-off", test_cut_off);
  g_test_add_func ("/pictures/scrambled", test_scrambled);
  g_test_add_func ("/pictures/garbled", test_garbled);
  g_test_add_func ("/pictures/no-picture", test_no_picture);
  g_test_add_func ("/pictures/enormous", test_enormous);
  g_test_add_func ("/pictures/absurd-headers", test_absurd_headers);
  g_test_add_func ("/pictures/missing-rows", test_missing_rows);
  g_test_add_func ("/pictures/text-is-not-unpacked", test_text_is_not_unpacked);
  g_test_add_func ("/pictures/endless-scans", test_endless_scans);
  g_test_add_func ("/pictures/drawing", test_drawing);
  g_test_add_func ("/pictures/full-size", test_full_size);
  return g_test_run ();
}
