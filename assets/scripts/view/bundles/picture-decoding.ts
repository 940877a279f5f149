// How the engine treats a picture's file. This runs with the scripts, before the first scene's pictures load.
import { assetManager, macro } from 'cc';
import { EDITOR, HTML5 } from 'cc/env';
import { trustsBitmaps } from '../../platform/web/web-bitmaps';
import { webHost } from '../../platform/web/web-host';

// On the hosts the engine destroys each image once it is a texture. Sheets are joined from their images, and a card
// must be painted from them within the tap that asks for it.
macro.CLEANUP_IMAGE_CACHE = false;

// Not in the editor, which runs the scripts too.
if (HTML5 && !EDITOR) assetManager.allowImageBitmap = trustsBitmaps(webHost());
