#pragma once

#include "store/shk-progress.h"
#include "ui/pages/shk-page.h"

/* The progress of the engine's work on a set, with Cancel. It is hidden between jobs, and for short
 * ones. Its flag "idle" says whether none is running. While one is, its page is busy. */
#define SHK_TYPE_JOB_BAR (shk_job_bar_get_type ())
G_DECLARE_FINAL_TYPE (ShkJobBar, shk_job_bar, SHK, JOB_BAR, GtkBox)

/* Returns what the job reports to. That is also cancelled if the bar is destroyed. */
ShkProgress *shk_job_bar_begin (ShkJobBar *self);
void shk_job_bar_end (ShkJobBar *self);
