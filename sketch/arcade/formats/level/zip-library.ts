// fflate builds tables as it loads, which would delay the first frame. So only a zip loads this file.
export { unzipSync, zipSync } from 'fflate';
