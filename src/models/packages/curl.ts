import { listOf, scalar } from '../../../lattice/index.js';
import { downloading } from '../dialects/files/file-system.js';
import { definePackage } from '../model.js';

export default definePackage({
  rows: {
    curl_download: downloading(
      'url:resource, destfile:resource, quiet:flag, mode, handle',
      scalar('string'),
      'invisible',
    ),
    curl_fetch_disk: downloading('url:resource, path:resource, handle', listOf()),
  },
});
