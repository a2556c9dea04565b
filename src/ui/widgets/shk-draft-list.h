#pragma once

#include <adwaita.h>

#include "app/shk-documents.h"

/* A row for each document with unsaved changes, which shows it again. It is hidden with none. */
#define SHK_TYPE_DRAFT_LIST (shk_draft_list_get_type ())
G_DECLARE_FINAL_TYPE (ShkDraftList, shk_draft_list, SHK, DRAFT_LIST, AdwBin)

void shk_draft_list_follow (ShkDraftList *self, ShkDocuments *documents);
