#include "paper/lu-blocks.h"

static void
clear_block (gpointer data)
{
  LuBlock *block = data;

  g_free (block->text);
  g_clear_pointer (&block->ledger, lu_ledger_free);
  g_clear_pointer (&block->drawing, lu_drawing_free);
  g_clear_pointer (&block->photo, lu_photo_free);
}

GArray *
lu_blocks_new (void)
{
  return lu_array_new_clearing (sizeof (LuBlock), clear_block);
}

LuBlock *
lu_blocks_take (GArray *blocks, LuBlockType type, char *text)
{
  LuBlock block = { type };

  block.text = text;
  g_array_append_val (blocks, block);
  return &g_array_index (blocks, LuBlock, blocks->len - 1);
}

LuBlock *
lu_blocks_add (GArray *blocks, LuBlockType type, const char *text)
{
  return lu_blocks_take (blocks, type, g_strdup (text));
}
