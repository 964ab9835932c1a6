// Generated from kernels.h by `./dev generate`. Do not edit.
R"ptx(.version 8.0
.target sm_75
.address_size 64
.global .align 8 .u64 _ZN40_INTERNAL_00000000_10_kernels_cu_kp_copy2nv6target6detail9all_hostsE = 1;
.global .align 8 .u64 _ZN40_INTERNAL_00000000_10_kernels_cu_kp_copy2nv6target6detail9sm_35_bitE = 2;
.global .align 8 .u64 _ZN40_INTERNAL_00000000_10_kernels_cu_kp_copy2nv6target6detail9sm_37_bitE = 4;
.global .align 8 .u64 _ZN40_INTERNAL_00000000_10_kernels_cu_kp_copy2nv6target6detail9sm_50_bitE = 8;
.global .align 8 .u64 _ZN40_INTERNAL_00000000_10_kernels_cu_kp_copy2nv6target6detail9sm_52_bitE = 16;
.global .align 8 .u64 _ZN40_INTERNAL_00000000_10_kernels_cu_kp_copy2nv6target6detail9sm_53_bitE = 32;
.global .align 8 .u64 _ZN40_INTERNAL_00000000_10_kernels_cu_kp_copy2nv6target6detail9sm_60_bitE = 64;
.global .align 8 .u64 _ZN40_INTERNAL_00000000_10_kernels_cu_kp_copy2nv6target6detail9sm_61_bitE = 128;
.global .align 8 .u64 _ZN40_INTERNAL_00000000_10_kernels_cu_kp_copy2nv6target6detail9sm_62_bitE = 256;
.global .align 8 .u64 _ZN40_INTERNAL_00000000_10_kernels_cu_kp_copy2nv6target6detail9sm_70_bitE = 512;
.global .align 8 .u64 _ZN40_INTERNAL_00000000_10_kernels_cu_kp_copy2nv6target6detail9sm_72_bitE = 1024;
.global .align 8 .u64 _ZN40_INTERNAL_00000000_10_kernels_cu_kp_copy2nv6target6detail9sm_75_bitE = 2048;
.global .align 8 .u64 _ZN40_INTERNAL_00000000_10_kernels_cu_kp_copy2nv6target6detail9sm_80_bitE = 4096;
.global .align 8 .u64 _ZN40_INTERNAL_00000000_10_kernels_cu_kp_copy2nv6target6detail9sm_86_bitE = 8192;
.global .align 8 .u64 _ZN40_INTERNAL_00000000_10_kernels_cu_kp_copy2nv6target6detail9sm_87_bitE = 16384;
.global .align 8 .u64 _ZN40_INTERNAL_00000000_10_kernels_cu_kp_copy2nv6target6detail9sm_89_bitE = 32768;
.global .align 8 .u64 _ZN40_INTERNAL_00000000_10_kernels_cu_kp_copy2nv6target6detail9sm_90_bitE = 65536;
.global .align 8 .u64 _ZN40_INTERNAL_00000000_10_kernels_cu_kp_copy2nv6target6detail11all_devicesE = 131070;
.global .align 8 .b8 _ZN40_INTERNAL_00000000_10_kernels_cu_kp_copy2nv6target7is_hostE[8] = {1, 0, 0, 0, 0, 0, 0, 0};
.global .align 8 .b8 _ZN40_INTERNAL_00000000_10_kernels_cu_kp_copy2nv6target9is_deviceE[8] = {254, 255, 1, 0, 0, 0, 0, 0};
.global .align 8 .b8 _ZN40_INTERNAL_00000000_10_kernels_cu_kp_copy2nv6target10any_targetE[8] = {255, 255, 1, 0, 0, 0, 0, 0};
.global .align 8 .b8 _ZN40_INTERNAL_00000000_10_kernels_cu_kp_copy2nv6target9no_targetE[8];
.global .align 8 .u64 _ZN40_INTERNAL_00000000_10_kernels_cu_kp_copy2nv6target5sm_35E = 35;
.global .align 8 .u64 _ZN40_INTERNAL_00000000_10_kernels_cu_kp_copy2nv6target5sm_37E = 37;
.global .align 8 .u64 _ZN40_INTERNAL_00000000_10_kernels_cu_kp_copy2nv6target5sm_50E = 50;
.global .align 8 .u64 _ZN40_INTERNAL_00000000_10_kernels_cu_kp_copy2nv6target5sm_52E = 52;
.global .align 8 .u64 _ZN40_INTERNAL_00000000_10_kernels_cu_kp_copy2nv6target5sm_53E = 53;
.global .align 8 .u64 _ZN40_INTERNAL_00000000_10_kernels_cu_kp_copy2nv6target5sm_60E = 60;
.global .align 8 .u64 _ZN40_INTERNAL_00000000_10_kernels_cu_kp_copy2nv6target5sm_61E = 61;
.global .align 8 .u64 _ZN40_INTERNAL_00000000_10_kernels_cu_kp_copy2nv6target5sm_62E = 62;
.global .align 8 .u64 _ZN40_INTERNAL_00000000_10_kernels_cu_kp_copy2nv6target5sm_70E = 70;
.global .align 8 .u64 _ZN40_INTERNAL_00000000_10_kernels_cu_kp_copy2nv6target5sm_72E = 72;
.global .align 8 .u64 _ZN40_INTERNAL_00000000_10_kernels_cu_kp_copy2nv6target5sm_75E = 75;
.global .align 8 .u64 _ZN40_INTERNAL_00000000_10_kernels_cu_kp_copy2nv6target5sm_80E = 80;
.global .align 8 .u64 _ZN40_INTERNAL_00000000_10_kernels_cu_kp_copy2nv6target5sm_86E = 86;
.global .align 8 .u64 _ZN40_INTERNAL_00000000_10_kernels_cu_kp_copy2nv6target5sm_87E = 87;
.global .align 8 .u64 _ZN40_INTERNAL_00000000_10_kernels_cu_kp_copy2nv6target5sm_89E = 89;
.global .align 8 .u64 _ZN40_INTERNAL_00000000_10_kernels_cu_kp_copy2nv6target5sm_90E = 90;
.global .align 4 .u32 _ZN40_INTERNAL_00000000_10_kernels_cu_kp_copy8kernpick4cuda7kernels9kMostAxesE = 8;
.global .align 4 .u32 _ZN40_INTERNAL_00000000_10_kernels_cu_kp_copy8kernpick4cuda7kernels4kRunE = 8;
.global .align 8 .u64 _ZN40_INTERNAL_00000000_10_kernels_cu_kp_copy8kernpick4cuda7kernels11kGuardBytesE = 4096;
.global .align 1 .u8 _ZN40_INTERNAL_00000000_10_kernels_cu_kp_copy8kernpick4cuda7kernels7kPoisonE = -1;
.global .align 4 .u32 _ZN40_INTERNAL_00000000_10_kernels_cu_kp_copy8kernpick4cuda7kernels11kHalfRebiasE = 939524096;
.visible .entry kp_copy(
	.param .align 8 .b8 kp_copy_param_0[264]
)
{
	.reg .pred 	%p<166>;
	.reg .f32 	%f<25>;
	.reg .b32 	%r<288>;
	.reg .f64 	%fd<11>;
	.reg .b64 	%rd<432>;
	mov.b64 	%rd134, kp_copy_param_0;
	mov.u64 	%rd3, %rd134;
	mov.u32 	%r91, %ctaid.x;
	mov.u32 	%r92, %ntid.x;
	cvt.u64.u32 	%rd1, %r92;
	mul.wide.u32 	%rd135, %r91, %r92;
	mov.u32 	%r93, %tid.x;
	cvt.u64.u32 	%rd136, %r93;
	add.s64 	%rd378, %rd135, %rd136;
	ld.param.u64 	%rd137, [kp_copy_param_0+32];
	setp.ge.s64 	%p1, %rd378, %rd137;
	@%p1 bra 	$L__BB0_226;
	mov.u32 	%r94, %nctaid.x;
	cvt.u64.u32 	%rd138, %r94;
	mul.lo.s64 	%rd4, %rd138, %rd1;
	add.s64 	%rd5, %rd3, 16;
$L__BB0_2:
	add.s64 	%rd372, %rd3, 24;
	ld.param.u64 	%rd385, [%rd3];
	ld.param.u64 	%rd386, [%rd3+8];
	ld.param.u64 	%rd10, [%rd3+232];
	ld.param.u32 	%r2, [%rd372+4];
	setp.lt.s32 	%p2, %r2, 1;
	mov.u64 	%rd387, 1;
	mov.u64 	%rd379, %rd378;
	@%p2 bra 	$L__BB0_8;
	setp.eq.s32 	%p3, %r2, 1;
	mov.u64 	%rd379, 0;
	@%p3 bra 	$L__BB0_7;
	ld.param.u64 	%rd11, [%rd3+40];
	or.b64  	%rd141, %rd378, %rd11;
	and.b64  	%rd142, %rd141, -4294967296;
	setp.eq.s64 	%p4, %rd142, 0;
	@%p4 bra 	$L__BB0_6;
	div.s64 	%rd379, %rd378, %rd11;
	bra.uni 	$L__BB0_7;
$L__BB0_6:
	cvt.u32.u64 	%r95, %rd11;
	cvt.u32.u64 	%r96, %rd378;
	div.u32 	%r97, %r96, %r95;
	cvt.u64.u32 	%rd379, %r97;
$L__BB0_7:
	ld.param.u32 	%r239, [%rd3+256];
	ld.param.u64 	%rd377, [%rd3+8];
	ld.param.u64 	%rd376, [%rd3];
	ld.param.u64 	%rd143, [%rd3+40];
	mul.lo.s64 	%rd144, %rd143, %rd379;
	sub.s64 	%rd145, %rd378, %rd144;
	ld.param.u64 	%rd146, [%rd3+48];
	mul.lo.s64 	%rd147, %rd145, %rd146;
	add.s64 	%rd385, %rd147, %rd376;
	ld.param.u64 	%rd148, [%rd3+56];
	mul.lo.s64 	%rd149, %rd145, %rd148;
	add.s64 	%rd386, %rd149, %rd377;
	shl.b64 	%rd150, %rd145, 3;
	sub.s64 	%rd151, %rd10, %rd150;
	setp.eq.s32 	%p5, %r239, 0;
	selp.b64 	%rd387, %rd151, 1, %p5;
$L__BB0_8:
	setp.lt.s32 	%p6, %r2, 2;
	@%p6 bra 	$L__BB0_14;
	setp.eq.s32 	%p7, %r2, 2;
	mov.u64 	%rd384, 0;
	@%p7 bra 	$L__BB0_13;
	ld.param.u64 	%rd22, [%rd3+64];
	or.b64  	%rd153, %rd379, %rd22;
	and.b64  	%rd154, %rd153, -4294967296;
	setp.eq.s64 	%p8, %rd154, 0;
	@%p8 bra 	$L__BB0_12;
	div.s64 	%rd384, %rd379, %rd22;
	bra.uni 	$L__BB0_13;
$L__BB0_12:
	cvt.u32.u64 	%r98, %rd22;
	cvt.u32.u64 	%r99, %rd379;
	div.u32 	%r100, %r99, %r98;
	cvt.u64.u32 	%rd384, %r100;
$L__BB0_13:
	ld.param.u32 	%r238, [%rd3+256];
	ld.param.u64 	%rd155, [%rd3+64];
	mul.lo.s64 	%rd156, %rd155, %rd384;
	sub.s64 	%rd157, %rd379, %rd156;
	ld.param.u64 	%rd158, [%rd3+72];
	mul.lo.s64 	%rd159, %rd157, %rd158;
	add.s64 	%rd385, %rd159, %rd385;
	ld.param.u64 	%rd160, [%rd3+80];
	mul.lo.s64 	%rd161, %rd157, %rd160;
	add.s64 	%rd386, %rd161, %rd386;
	shl.b64 	%rd162, %rd157, 3;
	sub.s64 	%rd163, %rd10, %rd162;
	setp.eq.s32 	%p9, %r238, 1;
	selp.b64 	%rd387, %rd163, %rd387, %p9;
	mov.u64 	%rd379, %rd384;
$L__BB0_14:
	setp.lt.s32 	%p10, %r2, 3;
	@%p10 bra 	$L__BB0_20;
	setp.eq.s32 	%p11, %r2, 3;
	mov.u64 	%rd389, 0;
	@%p11 bra 	$L__BB0_19;
	ld.param.u64 	%rd33, [%rd3+88];
	or.b64  	%rd165, %rd379, %rd33;
	and.b64  	%rd166, %rd165, -4294967296;
	setp.eq.s64 	%p12, %rd166, 0;
	@%p12 bra 	$L__BB0_18;
	div.s64 	%rd389, %rd379, %rd33;
	bra.uni 	$L__BB0_19;
$L__BB0_18:
	cvt.u32.u64 	%r101, %rd33;
	cvt.u32.u64 	%r102, %rd379;
	div.u32 	%r103, %r102, %r101;
	cvt.u64.u32 	%rd389, %r103;
$L__BB0_19:
	ld.param.u32 	%r237, [%rd3+256];
	ld.param.u64 	%rd167, [%rd3+88];
	mul.lo.s64 	%rd168, %rd167, %rd389;
	sub.s64 	%rd169, %rd379, %rd168;
	ld.param.u64 	%rd170, [%rd3+96];
	mul.lo.s64 	%rd171, %rd169, %rd170;
	add.s64 	%rd385, %rd171, %rd385;
	ld.param.u64 	%rd172, [%rd3+104];
	mul.lo.s64 	%rd173, %rd169, %rd172;
	add.s64 	%rd386, %rd173, %rd386;
	shl.b64 	%rd174, %rd169, 3;
	sub.s64 	%rd175, %rd10, %rd174;
	setp.eq.s32 	%p13, %r237, 2;
	selp.b64 	%rd387, %rd175, %rd387, %p13;
	mov.u64 	%rd379, %rd389;
$L__BB0_20:
	setp.lt.s32 	%p14, %r2, 4;
	@%p14 bra 	$L__BB0_26;
	setp.eq.s32 	%p15, %r2, 4;
	mov.u64 	%rd394, 0;
	@%p15 bra 	$L__BB0_25;
	ld.param.u64 	%rd44, [%rd3+112];
	or.b64  	%rd177, %rd379, %rd44;
	and.b64  	%rd178, %rd177, -4294967296;
	setp.eq.s64 	%p16, %rd178, 0;
	@%p16 bra 	$L__BB0_24;
	div.s64 	%rd394, %rd379, %rd44;
	bra.uni 	$L__BB0_25;
$L__BB0_24:
	cvt.u32.u64 	%r104, %rd44;
	cvt.u32.u64 	%r105, %rd379;
	div.u32 	%r106, %r105, %r104;
	cvt.u64.u32 	%rd394, %r106;
$L__BB0_25:
	ld.param.u32 	%r236, [%rd3+256];
	ld.param.u64 	%rd179, [%rd3+112];
	mul.lo.s64 	%rd180, %rd179, %rd394;
	sub.s64 	%rd181, %rd379, %rd180;
	ld.param.u64 	%rd182, [%rd3+120];
	mul.lo.s64 	%rd183, %rd181, %rd182;
	add.s64 	%rd385, %rd183, %rd385;
	ld.param.u64 	%rd184, [%rd3+128];
	mul.lo.s64 	%rd185, %rd181, %rd184;
	add.s64 	%rd386, %rd185, %rd386;
	shl.b64 	%rd186, %rd181, 3;
	sub.s64 	%rd187, %rd10, %rd186;
	setp.eq.s32 	%p17, %r236, 3;
	selp.b64 	%rd387, %rd187, %rd387, %p17;
	mov.u64 	%rd379, %rd394;
$L__BB0_26:
	setp.lt.s32 	%p18, %r2, 5;
	@%p18 bra 	$L__BB0_32;
	setp.eq.s32 	%p19, %r2, 5;
	mov.u64 	%rd399, 0;
	@%p19 bra 	$L__BB0_31;
	ld.param.u64 	%rd55, [%rd3+136];
	or.b64  	%rd189, %rd379, %rd55;
	and.b64  	%rd190, %rd189, -4294967296;
	setp.eq.s64 	%p20, %rd190, 0;
	@%p20 bra 	$L__BB0_30;
	div.s64 	%rd399, %rd379, %rd55;
	bra.uni 	$L__BB0_31;
$L__BB0_30:
	cvt.u32.u64 	%r107, %rd55;
	cvt.u32.u64 	%r108, %rd379;
	div.u32 	%r109, %r108, %r107;
	cvt.u64.u32 	%rd399, %r109;
$L__BB0_31:
	ld.param.u32 	%r235, [%rd3+256];
	ld.param.u64 	%rd191, [%rd3+136];
	mul.lo.s64 	%rd192, %rd191, %rd399;
	sub.s64 	%rd193, %rd379, %rd192;
	ld.param.u64 	%rd194, [%rd3+144];
	mul.lo.s64 	%rd195, %rd193, %rd194;
	add.s64 	%rd385, %rd195, %rd385;
	ld.param.u64 	%rd196, [%rd3+152];
	mul.lo.s64 	%rd197, %rd193, %rd196;
	add.s64 	%rd386, %rd197, %rd386;
	shl.b64 	%rd198, %rd193, 3;
	sub.s64 	%rd199, %rd10, %rd198;
	setp.eq.s32 	%p21, %r235, 4;
	selp.b64 	%rd387, %rd199, %rd387, %p21;
	mov.u64 	%rd379, %rd399;
$L__BB0_32:
	setp.lt.s32 	%p22, %r2, 6;
	@%p22 bra 	$L__BB0_38;
	setp.eq.s32 	%p23, %r2, 6;
	mov.u64 	%rd404, 0;
	@%p23 bra 	$L__BB0_37;
	ld.param.u64 	%rd66, [%rd3+160];
	or.b64  	%rd201, %rd379, %rd66;
	and.b64  	%rd202, %rd201, -4294967296;
	setp.eq.s64 	%p24, %rd202, 0;
	@%p24 bra 	$L__BB0_36;
	div.s64 	%rd404, %rd379, %rd66;
	bra.uni 	$L__BB0_37;
$L__BB0_36:
	cvt.u32.u64 	%r110, %rd66;
	cvt.u32.u64 	%r111, %rd379;
	div.u32 	%r112, %r111, %r110;
	cvt.u64.u32 	%rd404, %r112;
$L__BB0_37:
	ld.param.u32 	%r234, [%rd3+256];
	ld.param.u64 	%rd203, [%rd3+160];
	mul.lo.s64 	%rd204, %rd203, %rd404;
	sub.s64 	%rd205, %rd379, %rd204;
	ld.param.u64 	%rd206, [%rd3+168];
	mul.lo.s64 	%rd207, %rd205, %rd206;
	add.s64 	%rd385, %rd207, %rd385;
	ld.param.u64 	%rd208, [%rd3+176];
	mul.lo.s64 	%rd209, %rd205, %rd208;
	add.s64 	%rd386, %rd209, %rd386;
	shl.b64 	%rd210, %rd205, 3;
	sub.s64 	%rd211, %rd10, %rd210;
	setp.eq.s32 	%p25, %r234, 5;
	selp.b64 	%rd387, %rd211, %rd387, %p25;
	mov.u64 	%rd379, %rd404;
$L__BB0_38:
	setp.lt.s32 	%p26, %r2, 7;
	@%p26 bra 	$L__BB0_44;
	setp.eq.s32 	%p27, %r2, 7;
	mov.u64 	%rd409, 0;
	@%p27 bra 	$L__BB0_43;
	ld.param.u64 	%rd77, [%rd3+184];
	or.b64  	%rd213, %rd379, %rd77;
	and.b64  	%rd214, %rd213, -4294967296;
	setp.eq.s64 	%p28, %rd214, 0;
	@%p28 bra 	$L__BB0_42;
	div.s64 	%rd409, %rd379, %rd77;
	bra.uni 	$L__BB0_43;
$L__BB0_42:
	cvt.u32.u64 	%r113, %rd77;
	cvt.u32.u64 	%r114, %rd379;
	div.u32 	%r115, %r114, %r113;
	cvt.u64.u32 	%rd409, %r115;
$L__BB0_43:
	ld.param.u32 	%r233, [%rd3+256];
	ld.param.u64 	%rd215, [%rd3+184];
	mul.lo.s64 	%rd216, %rd215, %rd409;
	sub.s64 	%rd217, %rd379, %rd216;
	ld.param.u64 	%rd218, [%rd3+192];
	mul.lo.s64 	%rd219, %rd217, %rd218;
	add.s64 	%rd385, %rd219, %rd385;
	ld.param.u64 	%rd220, [%rd3+200];
	mul.lo.s64 	%rd221, %rd217, %rd220;
	add.s64 	%rd386, %rd221, %rd386;
	shl.b64 	%rd222, %rd217, 3;
	sub.s64 	%rd223, %rd10, %rd222;
	setp.eq.s32 	%p29, %r233, 6;
	selp.b64 	%rd387, %rd223, %rd387, %p29;
	mov.u64 	%rd379, %rd409;
$L__BB0_44:
	setp.lt.s32 	%p30, %r2, 8;
	@%p30 bra 	$L__BB0_50;
	setp.eq.s32 	%p31, %r2, 8;
	mov.u64 	%rd414, 0;
	@%p31 bra 	$L__BB0_49;
	ld.param.u64 	%rd88, [%rd3+208];
	or.b64  	%rd225, %rd379, %rd88;
	and.b64  	%rd226, %rd225, -4294967296;
	setp.eq.s64 	%p32, %rd226, 0;
	@%p32 bra 	$L__BB0_48;
	div.s64 	%rd414, %rd379, %rd88;
	bra.uni 	$L__BB0_49;
$L__BB0_48:
	cvt.u32.u64 	%r116, %rd88;
	cvt.u32.u64 	%r117, %rd379;
	div.u32 	%r118, %r117, %r116;
	cvt.u64.u32 	%rd414, %r118;
$L__BB0_49:
	ld.param.u32 	%r232, [%rd3+256];
	ld.param.u64 	%rd227, [%rd3+208];
	mul.lo.s64 	%rd228, %rd227, %rd414;
	sub.s64 	%rd229, %rd379, %rd228;
	ld.param.u64 	%rd230, [%rd3+216];
	mul.lo.s64 	%rd231, %rd229, %rd230;
	add.s64 	%rd385, %rd231, %rd385;
	ld.param.u64 	%rd232, [%rd3+224];
	mul.lo.s64 	%rd233, %rd229, %rd232;
	add.s64 	%rd386, %rd233, %rd386;
	shl.b64 	%rd234, %rd229, 3;
	sub.s64 	%rd235, %rd10, %rd234;
	setp.eq.s32 	%p33, %r232, 7;
	selp.b64 	%rd387, %rd235, %rd387, %p33;
$L__BB0_50:
	min.s64 	%rd98, %rd387, 8;
	ld.param.u32 	%r119, [%rd3+24];
	setp.ne.s32 	%p34, %r119, 0;
	ld.param.v2.u32 	{%r120, %r121}, [%rd3+16];
	setp.ne.s32 	%p35, %r120, %r121;
	or.pred  	%p36, %p34, %p35;
	@%p36 bra 	$L__BB0_149;
	bra.uni 	$L__BB0_51;
$L__BB0_149:
	setp.lt.s64 	%p87, %rd387, 1;
	@%p87 bra 	$L__BB0_225;
	mov.u64 	%rd426, 0;
$L__BB0_151:
	ld.param.u32 	%r36, [%rd3+16];
	setp.eq.s32 	%p88, %r36, 3;
	@%p88 bra 	$L__BB0_155;
	bra.uni 	$L__BB0_152;
$L__BB0_155:
	ld.u64 	%rd120, [%rd385];
	bra.uni 	$L__BB0_156;
$L__BB0_152:
	setp.eq.s32 	%p89, %r36, 0;
	@%p89 bra 	$L__BB0_154;
	ld.u16 	%r37, [%rd385];
	cvt.u64.u32 	%rd120, %r37;
	bra.uni 	$L__BB0_156;
$L__BB0_154:
	ld.u32 	%r38, [%rd385];
	cvt.u64.u32 	%rd120, %r38;
$L__BB0_156:
	ld.param.u32 	%r140, [%rd3+24];
	setp.eq.s32 	%p90, %r140, 0;
	@%p90 bra 	$L__BB0_183;
	ld.param.u32 	%r240, [%rd5+4];
	setp.eq.s32 	%p91, %r240, 3;
	@%p91 bra 	$L__BB0_161;
	bra.uni 	$L__BB0_158;
$L__BB0_161:
	ld.u64 	%rd430, [%rd386];
	bra.uni 	$L__BB0_162;
$L__BB0_183:
	ld.param.v2.u32 	{%r173, %r174}, [%rd3+16];
	setp.eq.s32 	%p108, %r174, 3;
	@%p108 bra 	$L__BB0_214;
	bra.uni 	$L__BB0_184;
$L__BB0_214:
	cvt.u32.u64 	%r287, %rd120;
	setp.eq.s32 	%p131, %r173, 0;
	@%p131 bra 	$L__BB0_218;
	setp.eq.s32 	%p132, %r173, 2;
	@%p132 bra 	$L__BB0_217;
	bra.uni 	$L__BB0_216;
$L__BB0_217:
	shl.b32 	%r287, %r287, 16;
	bra.uni 	$L__BB0_218;
$L__BB0_158:
	ld.param.u32 	%r241, [%rd5+4];
	setp.eq.s32 	%p92, %r241, 0;
	@%p92 bra 	$L__BB0_160;
	ld.u16 	%r41, [%rd386];
	cvt.u64.u32 	%rd430, %r41;
	bra.uni 	$L__BB0_162;
$L__BB0_184:
	setp.eq.s32 	%p109, %r173, 3;
	@%p109 bra 	$L__BB0_200;
	bra.uni 	$L__BB0_185;
$L__BB0_200:
	mov.b64 	%fd1, %rd120;
	cvt.rn.f32.f64 	%f24, %fd1;
	setp.eq.s32 	%p120, %r174, 0;
	@%p120 bra 	$L__BB0_203;
	mov.b64 	%fd8, %rd120;
	mov.b64 	%fd7, %rd120;
	cvt.rn.f32.f64 	%f24, %fd7;
	cvt.f64.f32 	%fd2, %f24;
	setp.eq.f64 	%p121, %fd2, %fd7;
	@%p121 bra 	$L__BB0_203;
	mov.b64 	%fd10, %rd120;
	mov.b64 	%fd9, %rd120;
	cvt.rn.f32.f64 	%f23, %fd9;
	setp.gt.f64 	%p122, %fd9, 0d0000000000000000;
	setp.lt.f64 	%p123, %fd2, %fd9;
	setp.gt.f64 	%p124, %fd2, %fd9;
	selp.u32 	%r197, -1, 0, %p123;
	selp.u32 	%r198, -1, 0, %p124;
	selp.b32 	%r199, %r198, %r197, %p122;
	and.b32  	%r200, %r199, 1;
	mov.b32 	%r201, %f23;
	sub.s32 	%r202, %r201, %r200;
	or.b32  	%r203, %r202, 1;
	mov.b32 	%f24, %r203;
$L__BB0_203:
	mov.b32 	%r286, %f24;
	@%p120 bra 	$L__BB0_213;
	shr.u32 	%r78, %r286, 16;
	and.b32  	%r79, %r78, 32768;
	and.b32  	%r80, %r286, 2147483647;
	setp.gt.u32 	%p126, %r80, 2139095040;
	@%p126 bra 	$L__BB0_212;
	bra.uni 	$L__BB0_205;
$L__BB0_212:
	setp.eq.s32 	%p130, %r174, 1;
	selp.b32 	%r215, 32256, 32704, %p130;
	or.b32  	%r286, %r79, %r215;
	bra.uni 	$L__BB0_213;
$L__BB0_160:
	ld.u32 	%r42, [%rd386];
	cvt.u64.u32 	%rd430, %r42;
$L__BB0_162:
	ld.param.u32 	%r247, [%rd5+4];
	setp.eq.s32 	%p163, %r247, 3;
	@%p163 bra 	$L__BB0_182;
	bra.uni 	$L__BB0_163;
$L__BB0_182:
	mov.b64 	%fd3, %rd120;
	mov.b64 	%fd4, %rd430;
	add.rn.f64 	%fd5, %fd3, %fd4;
	mov.b64 	%rd431, %fd5;
	bra.uni 	$L__BB0_219;
$L__BB0_163:
	ld.param.u32 	%r242, [%rd5+4];
	cvt.u32.u64 	%r281, %rd120;
	setp.eq.s32 	%p94, %r242, 0;
	@%p94 bra 	$L__BB0_167;
	ld.param.u32 	%r243, [%rd5+4];
	setp.eq.s32 	%p95, %r243, 2;
	@%p95 bra 	$L__BB0_166;
	bra.uni 	$L__BB0_165;
$L__BB0_166:
	shl.b32 	%r281, %r281, 16;
	bra.uni 	$L__BB0_167;
$L__BB0_165:
	and.b32  	%r141, %r281, 32767;
	shl.b32 	%r142, %r281, 13;
	and.b32  	%r143, %r142, 268427264;
	add.s32 	%r144, %r143, 939524096;
	setp.gt.u32 	%p96, %r141, 31743;
	or.b32  	%r145, %r143, 2139095040;
	selp.b32 	%r146, %r145, %r144, %p96;
	setp.lt.u32 	%p97, %r141, 1024;
	cvt.rn.f32.u32 	%f4, %r141;
	mul.rn.f32 	%f5, %f4, 0f33800000;
	mov.b32 	%r147, %f5;
	selp.b32 	%r148, %r147, %r146, %p97;
	shl.b32 	%r149, %r281, 16;
	and.b32  	%r150, %r149, -2147483648;
	or.b32  	%r281, %r148, %r150;
$L__BB0_167:
	ld.param.u32 	%r248, [%rd5+4];
	setp.eq.s32 	%p164, %r248, 0;
	cvt.u32.u64 	%r282, %rd430;
	@%p164 bra 	$L__BB0_171;
	ld.param.u32 	%r244, [%rd5+4];
	setp.eq.s32 	%p99, %r244, 2;
	@%p99 bra 	$L__BB0_170;
	bra.uni 	$L__BB0_169;
$L__BB0_170:
	shl.b32 	%r282, %r282, 16;
	bra.uni 	$L__BB0_171;
$L__BB0_169:
	and.b32  	%r151, %r282, 32767;
	shl.b32 	%r152, %r282, 13;
	and.b32  	%r153, %r152, 268427264;
	add.s32 	%r154, %r153, 939524096;
	setp.gt.u32 	%p100, %r151, 31743;
	or.b32  	%r155, %r153, 2139095040;
	selp.b32 	%r156, %r155, %r154, %p100;
	setp.lt.u32 	%p101, %r151, 1024;
	cvt.rn.f32.u32 	%f6, %r151;
	mul.rn.f32 	%f7, %f6, 0f33800000;
	mov.b32 	%r157, %f7;
	selp.b32 	%r158, %r157, %r156, %p101;
	shl.b32 	%r159, %r282, 16;
	and.b32  	%r160, %r159, -2147483648;
	or.b32  	%r282, %r158, %r160;
$L__BB0_171:
	ld.param.u32 	%r249, [%rd5+4];
	setp.eq.s32 	%p165, %r249, 0;
	mov.b32 	%f8, %r282;
	mov.b32 	%f9, %r281;
	add.rn.f32 	%f10, %f9, %f8;
	mov.b32 	%r283, %f10;
	@%p165 bra 	$L__BB0_181;
	shr.u32 	%r53, %r283, 16;
	and.b32  	%r54, %r53, 32768;
	and.b32  	%r55, %r283, 2147483647;
	setp.gt.u32 	%p103, %r55, 2139095040;
	@%p103 bra 	$L__BB0_180;
	bra.uni 	$L__BB0_173;
$L__BB0_180:
	ld.param.u32 	%r246, [%rd5+4];
	setp.eq.s32 	%p107, %r246, 1;
	selp.b32 	%r172, 32256, 32704, %p107;
	or.b32  	%r283, %r54, %r172;
	bra.uni 	$L__BB0_181;
$L__BB0_173:
	ld.param.u32 	%r245, [%rd5+4];
	setp.eq.s32 	%p104, %r245, 2;
	@%p104 bra 	$L__BB0_179;
	bra.uni 	$L__BB0_174;
$L__BB0_179:
	shr.u32 	%r255, %r283, 16;
	and.b32  	%r254, %r283, 2147483647;
	and.b32  	%r168, %r255, 1;
	add.s32 	%r169, %r254, %r168;
	add.s32 	%r170, %r169, 32767;
	shr.u32 	%r171, %r170, 16;
	or.b32  	%r283, %r171, %r54;
	bra.uni 	$L__BB0_181;
$L__BB0_185:
	cvt.u32.u64 	%r285, %rd120;
	setp.eq.s32 	%p110, %r173, 0;
	@%p110 bra 	$L__BB0_189;
	setp.eq.s32 	%p111, %r173, 2;
	@%p111 bra 	$L__BB0_188;
	bra.uni 	$L__BB0_187;
$L__BB0_188:
	shl.b32 	%r285, %r285, 16;
	bra.uni 	$L__BB0_189;
$L__BB0_216:
	and.b32  	%r216, %r287, 32767;
	shl.b32 	%r217, %r287, 13;
	and.b32  	%r218, %r217, 268427264;
	add.s32 	%r219, %r218, 939524096;
	setp.gt.u32 	%p133, %r216, 31743;
	or.b32  	%r220, %r218, 2139095040;
	selp.b32 	%r221, %r220, %r219, %p133;
	setp.lt.u32 	%p134, %r216, 1024;
	cvt.rn.f32.u32 	%f19, %r216;
	mul.rn.f32 	%f20, %f19, 0f33800000;
	mov.b32 	%r222, %f20;
	selp.b32 	%r223, %r222, %r221, %p134;
	shl.b32 	%r224, %r287, 16;
	and.b32  	%r225, %r224, -2147483648;
	or.b32  	%r287, %r223, %r225;
$L__BB0_218:
	mov.b32 	%f21, %r287;
	cvt.f64.f32 	%fd6, %f21;
	mov.b64 	%rd431, %fd6;
	bra.uni 	$L__BB0_219;
$L__BB0_174:
	and.b32  	%r250, %r283, 2147483647;
	setp.gt.u32 	%p105, %r250, 1199566847;
	@%p105 bra 	$L__BB0_178;
	bra.uni 	$L__BB0_175;
$L__BB0_178:
	or.b32  	%r283, %r54, 31744;
	bra.uni 	$L__BB0_181;
$L__BB0_205:
	setp.eq.s32 	%p127, %r174, 2;
	@%p127 bra 	$L__BB0_211;
	bra.uni 	$L__BB0_206;
$L__BB0_211:
	mov.b32 	%r264, %f24;
	shr.u32 	%r263, %r264, 16;
	and.b32  	%r211, %r263, 1;
	add.s32 	%r212, %r80, %r211;
	add.s32 	%r213, %r212, 32767;
	shr.u32 	%r214, %r213, 16;
	or.b32  	%r286, %r214, %r79;
	bra.uni 	$L__BB0_213;
$L__BB0_187:
	and.b32  	%r175, %r285, 32767;
	shl.b32 	%r176, %r285, 13;
	and.b32  	%r177, %r176, 268427264;
	add.s32 	%r178, %r177, 939524096;
	setp.gt.u32 	%p112, %r175, 31743;
	or.b32  	%r179, %r177, 2139095040;
	selp.b32 	%r180, %r179, %r178, %p112;
	setp.lt.u32 	%p113, %r175, 1024;
	cvt.rn.f32.u32 	%f13, %r175;
	mul.rn.f32 	%f14, %f13, 0f33800000;
	mov.b32 	%r181, %f14;
	selp.b32 	%r182, %r181, %r180, %p113;
	shl.b32 	%r183, %r285, 16;
	and.b32  	%r184, %r183, -2147483648;
	or.b32  	%r285, %r182, %r184;
$L__BB0_189:
	setp.eq.s32 	%p114, %r174, 0;
	@%p114 bra 	$L__BB0_199;
	shr.u32 	%r68, %r285, 16;
	and.b32  	%r69, %r68, 32768;
	and.b32  	%r70, %r285, 2147483647;
	setp.gt.u32 	%p115, %r70, 2139095040;
	@%p115 bra 	$L__BB0_198;
	bra.uni 	$L__BB0_191;
$L__BB0_198:
	setp.eq.s32 	%p119, %r174, 1;
	selp.b32 	%r196, 32256, 32704, %p119;
	or.b32  	%r285, %r69, %r196;
	bra.uni 	$L__BB0_199;
$L__BB0_191:
	setp.eq.s32 	%p116, %r174, 2;
	@%p116 bra 	$L__BB0_197;
	bra.uni 	$L__BB0_192;
$L__BB0_197:
	shr.u32 	%r261, %r285, 16;
	and.b32  	%r260, %r285, 2147483647;
	and.b32  	%r192, %r261, 1;
	add.s32 	%r193, %r260, %r192;
	add.s32 	%r194, %r193, 32767;
	shr.u32 	%r195, %r194, 16;
	or.b32  	%r285, %r195, %r69;
	bra.uni 	$L__BB0_199;
$L__BB0_175:
	and.b32  	%r251, %r283, 2147483647;
	setp.lt.u32 	%p106, %r251, 947912704;
	@%p106 bra 	$L__BB0_177;
	bra.uni 	$L__BB0_176;
$L__BB0_177:
	and.b32  	%r253, %r283, 2147483647;
	mov.b32 	%f11, %r253;
	add.rn.f32 	%f12, %f11, 0f3F000000;
	mov.b32 	%r166, %f12;
	add.s32 	%r167, %r166, -1056964608;
	or.b32  	%r283, %r167, %r54;
	bra.uni 	$L__BB0_181;
$L__BB0_206:
	setp.gt.u32 	%p128, %r80, 1199566847;
	@%p128 bra 	$L__BB0_210;
	bra.uni 	$L__BB0_207;
$L__BB0_210:
	or.b32  	%r286, %r79, 31744;
	bra.uni 	$L__BB0_213;
$L__BB0_192:
	and.b32  	%r256, %r285, 2147483647;
	setp.gt.u32 	%p117, %r256, 1199566847;
	@%p117 bra 	$L__BB0_196;
	bra.uni 	$L__BB0_193;
$L__BB0_196:
	or.b32  	%r285, %r69, 31744;
	bra.uni 	$L__BB0_199;
$L__BB0_176:
	and.b32  	%r252, %r283, 2147483647;
	shr.u32 	%r161, %r283, 13;
	and.b32  	%r162, %r161, 1;
	add.s32 	%r163, %r252, %r162;
	add.s32 	%r164, %r163, -939520001;
	shr.u32 	%r165, %r164, 13;
	or.b32  	%r283, %r165, %r54;
$L__BB0_181:
	cvt.u64.u32 	%rd431, %r283;
	bra.uni 	$L__BB0_219;
$L__BB0_207:
	setp.lt.u32 	%p129, %r80, 947912704;
	@%p129 bra 	$L__BB0_209;
	bra.uni 	$L__BB0_208;
$L__BB0_209:
	mov.b32 	%f17, %r80;
	add.rn.f32 	%f18, %f17, 0f3F000000;
	mov.b32 	%r209, %f18;
	add.s32 	%r210, %r209, -1056964608;
	or.b32  	%r286, %r210, %r79;
	bra.uni 	$L__BB0_213;
$L__BB0_193:
	and.b32  	%r257, %r285, 2147483647;
	setp.lt.u32 	%p118, %r257, 947912704;
	@%p118 bra 	$L__BB0_195;
	bra.uni 	$L__BB0_194;
$L__BB0_195:
	and.b32  	%r259, %r285, 2147483647;
	mov.b32 	%f15, %r259;
	add.rn.f32 	%f16, %f15, 0f3F000000;
	mov.b32 	%r190, %f16;
	add.s32 	%r191, %r190, -1056964608;
	or.b32  	%r285, %r191, %r69;
	bra.uni 	$L__BB0_199;
$L__BB0_208:
	mov.b32 	%r262, %f24;
	shr.u32 	%r204, %r262, 13;
	and.b32  	%r205, %r204, 1;
	add.s32 	%r206, %r80, %r205;
	add.s32 	%r207, %r206, -939520001;
	shr.u32 	%r208, %r207, 13;
	or.b32  	%r286, %r208, %r79;
$L__BB0_213:
	cvt.u64.u32 	%rd431, %r286;
	bra.uni 	$L__BB0_219;
$L__BB0_194:
	and.b32  	%r258, %r285, 2147483647;
	shr.u32 	%r185, %r285, 13;
	and.b32  	%r186, %r185, 1;
	add.s32 	%r187, %r258, %r186;
	add.s32 	%r188, %r187, -939520001;
	shr.u32 	%r189, %r188, 13;
	or.b32  	%r285, %r189, %r69;
$L__BB0_199:
	cvt.u64.u32 	%rd431, %r285;
$L__BB0_219:
	ld.param.u32 	%r230, [%rd5+4];
	setp.eq.s32 	%p135, %r230, 3;
	@%p135 bra 	$L__BB0_223;
	bra.uni 	$L__BB0_220;
$L__BB0_223:
	st.u64 	[%rd386], %rd431;
	bra.uni 	$L__BB0_224;
$L__BB0_220:
	ld.param.u32 	%r231, [%rd5+4];
	setp.eq.s32 	%p136, %r231, 0;
	@%p136 bra 	$L__BB0_222;
	st.u16 	[%rd386], %rd431;
	bra.uni 	$L__BB0_224;
$L__BB0_222:
	st.u32 	[%rd386], %rd431;
$L__BB0_224:
	add.s64 	%rd426, %rd426, 1;
	ld.param.u64 	%rd365, [%rd3+240];
	add.s64 	%rd385, %rd365, %rd385;
	ld.param.u64 	%rd366, [%rd3+248];
	add.s64 	%rd386, %rd366, %rd386;
	setp.lt.s64 	%p137, %rd426, %rd98;
	@%p137 bra 	$L__BB0_151;
	bra.uni 	$L__BB0_225;
$L__BB0_51:
	ld.param.u32 	%r3, [%rd5+4];
	setp.eq.s32 	%p37, %r3, 3;
	@%p37 bra 	$L__BB0_117;
	bra.uni 	$L__BB0_52;
$L__BB0_117:
	setp.lt.s64 	%p71, %rd387, 1;
	mov.u64 	%rd419, 0;
	mov.u64 	%rd418, %rd419;
	@%p71 bra 	$L__BB0_119;
	ld.u64 	%rd418, [%rd385];
$L__BB0_119:
	setp.lt.s64 	%p72, %rd98, 2;
	@%p72 bra 	$L__BB0_121;
	ld.param.u64 	%rd318, [%rd3+240];
	add.s64 	%rd319, %rd318, %rd385;
	ld.u64 	%rd419, [%rd319];
$L__BB0_121:
	setp.lt.s64 	%p73, %rd98, 3;
	mov.u64 	%rd421, 0;
	mov.u64 	%rd420, %rd421;
	@%p73 bra 	$L__BB0_123;
	ld.param.u64 	%rd321, [%rd3+240];
	shl.b64 	%rd322, %rd321, 1;
	add.s64 	%rd323, %rd322, %rd385;
	ld.u64 	%rd420, [%rd323];
$L__BB0_123:
	setp.lt.s64 	%p74, %rd98, 4;
	@%p74 bra 	$L__BB0_125;
	ld.param.u64 	%rd325, [%rd3+240];
	mul.lo.s64 	%rd326, %rd325, 3;
	add.s64 	%rd327, %rd326, %rd385;
	ld.u64 	%rd421, [%rd327];
$L__BB0_125:
	setp.lt.s64 	%p75, %rd98, 5;
	mov.u64 	%rd423, 0;
	mov.u64 	%rd422, %rd423;
	@%p75 bra 	$L__BB0_127;
	ld.param.u64 	%rd329, [%rd3+240];
	shl.b64 	%rd330, %rd329, 2;
	add.s64 	%rd331, %rd330, %rd385;
	ld.u64 	%rd422, [%rd331];
$L__BB0_127:
	setp.lt.s64 	%p76, %rd98, 6;
	@%p76 bra 	$L__BB0_129;
	ld.param.u64 	%rd333, [%rd3+240];
	mul.lo.s64 	%rd334, %rd333, 5;
	add.s64 	%rd335, %rd334, %rd385;
	ld.u64 	%rd423, [%rd335];
$L__BB0_129:
	setp.lt.s64 	%p77, %rd98, 7;
	mov.u64 	%rd425, 0;
	mov.u64 	%rd424, %rd425;
	@%p77 bra 	$L__BB0_131;
	ld.param.u64 	%rd337, [%rd3+240];
	mul.lo.s64 	%rd338, %rd337, 6;
	add.s64 	%rd339, %rd338, %rd385;
	ld.u64 	%rd424, [%rd339];
$L__BB0_131:
	setp.lt.s64 	%p78, %rd98, 8;
	@%p78 bra 	$L__BB0_133;
	ld.param.u64 	%rd341, [%rd3+240];
	mul.lo.s64 	%rd342, %rd341, 7;
	add.s64 	%rd343, %rd342, %rd385;
	ld.u64 	%rd425, [%rd343];
$L__BB0_133:
	setp.lt.s64 	%p139, %rd387, 1;
	@%p139 bra 	$L__BB0_135;
	st.u64 	[%rd386], %rd418;
$L__BB0_135:
	setp.lt.s64 	%p140, %rd98, 2;
	@%p140 bra 	$L__BB0_137;
	ld.param.u64 	%rd344, [%rd3+248];
	add.s64 	%rd345, %rd344, %rd386;
	st.u64 	[%rd345], %rd419;
$L__BB0_137:
	setp.lt.s64 	%p141, %rd98, 3;
	@%p141 bra 	$L__BB0_139;
	ld.param.u64 	%rd346, [%rd3+248];
	shl.b64 	%rd347, %rd346, 1;
	add.s64 	%rd348, %rd347, %rd386;
	st.u64 	[%rd348], %rd420;
$L__BB0_139:
	setp.lt.s64 	%p142, %rd98, 4;
	@%p142 bra 	$L__BB0_141;
	ld.param.u64 	%rd349, [%rd3+248];
	mul.lo.s64 	%rd350, %rd349, 3;
	add.s64 	%rd351, %rd350, %rd386;
	st.u64 	[%rd351], %rd421;
$L__BB0_141:
	setp.lt.s64 	%p143, %rd98, 5;
	@%p143 bra 	$L__BB0_143;
	ld.param.u64 	%rd352, [%rd3+248];
	shl.b64 	%rd353, %rd352, 2;
	add.s64 	%rd354, %rd353, %rd386;
	st.u64 	[%rd354], %rd422;
$L__BB0_143:
	setp.lt.s64 	%p144, %rd98, 6;
	@%p144 bra 	$L__BB0_145;
	ld.param.u64 	%rd355, [%rd3+248];
	mul.lo.s64 	%rd356, %rd355, 5;
	add.s64 	%rd357, %rd356, %rd386;
	st.u64 	[%rd357], %rd423;
$L__BB0_145:
	setp.lt.s64 	%p145, %rd98, 7;
	@%p145 bra 	$L__BB0_147;
	ld.param.u64 	%rd358, [%rd3+248];
	mul.lo.s64 	%rd359, %rd358, 6;
	add.s64 	%rd360, %rd359, %rd386;
	st.u64 	[%rd360], %rd424;
$L__BB0_147:
	min.s64 	%rd375, %rd387, 8;
	setp.lt.s64 	%p162, %rd375, 8;
	@%p162 bra 	$L__BB0_225;
	ld.param.u64 	%rd361, [%rd3+248];
	mul.lo.s64 	%rd362, %rd361, 7;
	add.s64 	%rd363, %rd362, %rd386;
	st.u64 	[%rd363], %rd425;
	bra.uni 	$L__BB0_225;
$L__BB0_52:
	setp.eq.s32 	%p38, %r3, 0;
	@%p38 bra 	$L__BB0_85;
	setp.lt.s64 	%p39, %rd387, 1;
	mov.u32 	%r266, 0;
	mov.u32 	%r265, %r266;
	@%p39 bra 	$L__BB0_55;
	ld.u16 	%r265, [%rd385];
$L__BB0_55:
	setp.lt.s64 	%p40, %rd98, 2;
	@%p40 bra 	$L__BB0_57;
	ld.param.u64 	%rd236, [%rd3+240];
	add.s64 	%rd237, %rd236, %rd385;
	ld.u16 	%r266, [%rd237];
$L__BB0_57:
	setp.lt.s64 	%p41, %rd98, 3;
	mov.u32 	%r268, 0;
	mov.u32 	%r267, %r268;
	@%p41 bra 	$L__BB0_59;
	ld.param.u64 	%rd238, [%rd3+240];
	shl.b64 	%rd239, %rd238, 1;
	add.s64 	%rd240, %rd239, %rd385;
	ld.u16 	%r267, [%rd240];
$L__BB0_59:
	setp.lt.s64 	%p42, %rd98, 4;
	@%p42 bra 	$L__BB0_61;
	ld.param.u64 	%rd241, [%rd3+240];
	mul.lo.s64 	%rd242, %rd241, 3;
	add.s64 	%rd243, %rd242, %rd385;
	ld.u16 	%r268, [%rd243];
$L__BB0_61:
	setp.lt.s64 	%p43, %rd98, 5;
	mov.u32 	%r270, 0;
	mov.u32 	%r269, %r270;
	@%p43 bra 	$L__BB0_63;
	ld.param.u64 	%rd244, [%rd3+240];
	shl.b64 	%rd245, %rd244, 2;
	add.s64 	%rd246, %rd245, %rd385;
	ld.u16 	%r269, [%rd246];
$L__BB0_63:
	setp.lt.s64 	%p44, %rd98, 6;
	@%p44 bra 	$L__BB0_65;
	ld.param.u64 	%rd247, [%rd3+240];
	mul.lo.s64 	%rd248, %rd247, 5;
	add.s64 	%rd249, %rd248, %rd385;
	ld.u16 	%r270, [%rd249];
$L__BB0_65:
	setp.lt.s64 	%p45, %rd98, 7;
	mov.u32 	%r272, 0;
	mov.u32 	%r271, %r272;
	@%p45 bra 	$L__BB0_67;
	ld.param.u64 	%rd250, [%rd3+240];
	mul.lo.s64 	%rd251, %rd250, 6;
	add.s64 	%rd252, %rd251, %rd385;
	ld.u16 	%r271, [%rd252];
$L__BB0_67:
	setp.lt.s64 	%p46, %rd98, 8;
	@%p46 bra 	$L__BB0_69;
	ld.param.u64 	%rd253, [%rd3+240];
	mul.lo.s64 	%rd254, %rd253, 7;
	add.s64 	%rd255, %rd254, %rd385;
	ld.u16 	%r272, [%rd255];
$L__BB0_69:
	setp.lt.s64 	%p146, %rd387, 1;
	@%p146 bra 	$L__BB0_71;
	st.u16 	[%rd386], %r265;
$L__BB0_71:
	setp.lt.s64 	%p147, %rd98, 2;
	@%p147 bra 	$L__BB0_73;
	ld.param.u64 	%rd256, [%rd3+248];
	add.s64 	%rd257, %rd256, %rd386;
	st.u16 	[%rd257], %r266;
$L__BB0_73:
	setp.lt.s64 	%p148, %rd98, 3;
	@%p148 bra 	$L__BB0_75;
	ld.param.u64 	%rd258, [%rd3+248];
	shl.b64 	%rd259, %rd258, 1;
	add.s64 	%rd260, %rd259, %rd386;
	st.u16 	[%rd260], %r267;
$L__BB0_75:
	setp.lt.s64 	%p149, %rd98, 4;
	@%p149 bra 	$L__BB0_77;
	ld.param.u64 	%rd261, [%rd3+248];
	mul.lo.s64 	%rd262, %rd261, 3;
	add.s64 	%rd263, %rd262, %rd386;
	st.u16 	[%rd263], %r268;
$L__BB0_77:
	setp.lt.s64 	%p150, %rd98, 5;
	@%p150 bra 	$L__BB0_79;
	ld.param.u64 	%rd264, [%rd3+248];
	shl.b64 	%rd265, %rd264, 2;
	add.s64 	%rd266, %rd265, %rd386;
	st.u16 	[%rd266], %r269;
$L__BB0_79:
	setp.lt.s64 	%p151, %rd98, 6;
	@%p151 bra 	$L__BB0_81;
	ld.param.u64 	%rd267, [%rd3+248];
	mul.lo.s64 	%rd268, %rd267, 5;
	add.s64 	%rd269, %rd268, %rd386;
	st.u16 	[%rd269], %r270;
$L__BB0_81:
	setp.lt.s64 	%p152, %rd98, 7;
	@%p152 bra 	$L__BB0_83;
	ld.param.u64 	%rd270, [%rd3+248];
	mul.lo.s64 	%rd271, %rd270, 6;
	add.s64 	%rd272, %rd271, %rd386;
	st.u16 	[%rd272], %r271;
$L__BB0_83:
	min.s64 	%rd373, %rd387, 8;
	setp.lt.s64 	%p153, %rd373, 8;
	@%p153 bra 	$L__BB0_225;
	ld.param.u64 	%rd273, [%rd3+248];
	mul.lo.s64 	%rd274, %rd273, 7;
	add.s64 	%rd275, %rd274, %rd386;
	st.u16 	[%rd275], %r272;
	bra.uni 	$L__BB0_225;
$L__BB0_85:
	setp.lt.s64 	%p55, %rd387, 1;
	mov.u32 	%r274, 0;
	mov.u32 	%r273, %r274;
	@%p55 bra 	$L__BB0_87;
	ld.u32 	%r273, [%rd385];
$L__BB0_87:
	setp.lt.s64 	%p56, %rd98, 2;
	@%p56 bra 	$L__BB0_89;
	ld.param.u64 	%rd276, [%rd3+240];
	add.s64 	%rd277, %rd276, %rd385;
	ld.u32 	%r274, [%rd277];
$L__BB0_89:
	setp.lt.s64 	%p57, %rd98, 3;
	mov.u32 	%r276, 0;
	mov.u32 	%r275, %r276;
	@%p57 bra 	$L__BB0_91;
	ld.param.u64 	%rd278, [%rd3+240];
	shl.b64 	%rd279, %rd278, 1;
	add.s64 	%rd280, %rd279, %rd385;
	ld.u32 	%r275, [%rd280];
$L__BB0_91:
	setp.lt.s64 	%p58, %rd98, 4;
	@%p58 bra 	$L__BB0_93;
	ld.param.u64 	%rd281, [%rd3+240];
	mul.lo.s64 	%rd282, %rd281, 3;
	add.s64 	%rd283, %rd282, %rd385;
	ld.u32 	%r276, [%rd283];
$L__BB0_93:
	setp.lt.s64 	%p59, %rd98, 5;
	mov.u32 	%r278, 0;
	mov.u32 	%r277, %r278;
	@%p59 bra 	$L__BB0_95;
	ld.param.u64 	%rd284, [%rd3+240];
	shl.b64 	%rd285, %rd284, 2;
	add.s64 	%rd286, %rd285, %rd385;
	ld.u32 	%r277, [%rd286];
$L__BB0_95:
	setp.lt.s64 	%p60, %rd98, 6;
	@%p60 bra 	$L__BB0_97;
	ld.param.u64 	%rd287, [%rd3+240];
	mul.lo.s64 	%rd288, %rd287, 5;
	add.s64 	%rd289, %rd288, %rd385;
	ld.u32 	%r278, [%rd289];
$L__BB0_97:
	setp.lt.s64 	%p61, %rd98, 7;
	mov.u32 	%r280, 0;
	mov.u32 	%r279, %r280;
	@%p61 bra 	$L__BB0_99;
	ld.param.u64 	%rd290, [%rd3+240];
	mul.lo.s64 	%rd291, %rd290, 6;
	add.s64 	%rd292, %rd291, %rd385;
	ld.u32 	%r279, [%rd292];
$L__BB0_99:
	setp.lt.s64 	%p62, %rd98, 8;
	@%p62 bra 	$L__BB0_101;
	ld.param.u64 	%rd293, [%rd3+240];
	mul.lo.s64 	%rd294, %rd293, 7;
	add.s64 	%rd295, %rd294, %rd385;
	ld.u32 	%r280, [%rd295];
$L__BB0_101:
	setp.lt.s64 	%p154, %rd387, 1;
	@%p154 bra 	$L__BB0_103;
	st.u32 	[%rd386], %r273;
$L__BB0_103:
	setp.lt.s64 	%p155, %rd98, 2;
	@%p155 bra 	$L__BB0_105;
	ld.param.u64 	%rd296, [%rd3+248];
	add.s64 	%rd297, %rd296, %rd386;
	st.u32 	[%rd297], %r274;
$L__BB0_105:
	setp.lt.s64 	%p156, %rd98, 3;
	@%p156 bra 	$L__BB0_107;
	ld.param.u64 	%rd298, [%rd3+248];
	shl.b64 	%rd299, %rd298, 1;
	add.s64 	%rd300, %rd299, %rd386;
	st.u32 	[%rd300], %r275;
$L__BB0_107:
	setp.lt.s64 	%p157, %rd98, 4;
	@%p157 bra 	$L__BB0_109;
	ld.param.u64 	%rd301, [%rd3+248];
	mul.lo.s64 	%rd302, %rd301, 3;
	add.s64 	%rd303, %rd302, %rd386;
	st.u32 	[%rd303], %r276;
$L__BB0_109:
	setp.lt.s64 	%p158, %rd98, 5;
	@%p158 bra 	$L__BB0_111;
	ld.param.u64 	%rd304, [%rd3+248];
	shl.b64 	%rd305, %rd304, 2;
	add.s64 	%rd306, %rd305, %rd386;
	st.u32 	[%rd306], %r277;
$L__BB0_111:
	setp.lt.s64 	%p159, %rd98, 6;
	@%p159 bra 	$L__BB0_113;
	ld.param.u64 	%rd307, [%rd3+248];
	mul.lo.s64 	%rd308, %rd307, 5;
	add.s64 	%rd309, %rd308, %rd386;
	st.u32 	[%rd309], %r278;
$L__BB0_113:
	setp.lt.s64 	%p160, %rd98, 7;
	@%p160 bra 	$L__BB0_115;
	ld.param.u64 	%rd310, [%rd3+248];
	mul.lo.s64 	%rd311, %rd310, 6;
	add.s64 	%rd312, %rd311, %rd386;
	st.u32 	[%rd312], %r279;
$L__BB0_115:
	min.s64 	%rd374, %rd387, 8;
	setp.lt.s64 	%p161, %rd374, 8;
	@%p161 bra 	$L__BB0_225;
	ld.param.u64 	%rd313, [%rd3+248];
	mul.lo.s64 	%rd314, %rd313, 7;
	add.s64 	%rd315, %rd314, %rd386;
	st.u32 	[%rd315], %r280;
$L__BB0_225:
	add.s64 	%rd378, %rd378, %rd4;
	ld.param.u64 	%rd367, [%rd3+32];
	setp.lt.s64 	%p138, %rd378, %rd367;
	@%p138 bra 	$L__BB0_2;
$L__BB0_226:
	ret;
}
.visible .entry kp_fill(
	.param .align 8 .b8 kp_fill_param_0[32]
)
{
	.reg .pred 	%p<40>;
	.reg .b16 	%rs<9>;
	.reg .f32 	%f<23>;
	.reg .b32 	%r<91>;
	.reg .f64 	%fd<11>;
	.reg .b64 	%rd<285>;
	ld.param.u32 	%r33, [kp_fill_param_0+24];
	ld.param.u64 	%rd65, [kp_fill_param_0+16];
	ld.param.u64 	%rd64, [kp_fill_param_0+8];
	ld.param.u64 	%rd63, [kp_fill_param_0];
	mov.u32 	%r34, %ctaid.x;
	mov.u32 	%r35, %ntid.x;
	cvt.u64.u32 	%rd2, %r35;
	mul.wide.u32 	%rd3, %r34, %r35;
	mov.u32 	%r36, %tid.x;
	cvt.u64.u32 	%rd4, %r36;
	add.s64 	%rd273, %rd3, %rd4;
	setp.ge.s64 	%p1, %rd273, %rd64;
	@%p1 bra 	$L__BB1_71;
	setp.eq.s32 	%p2, %r33, 3;
	setp.eq.s32 	%p3, %r33, 0;
	selp.b64 	%rd66, 4, 2, %p3;
	selp.b64 	%rd8, 8, %rd66, %p2;
	mov.u32 	%r37, %nctaid.x;
	cvt.u64.u32 	%rd9, %r37;
	mul.lo.s64 	%rd10, %rd9, %rd2;
	setp.eq.s32 	%p4, %r33, 1;
	selp.b32 	%r2, 32256, 32704, %p4;
	@%p2 bra 	$L__BB1_12;
	setp.ne.s32 	%p5, %r33, 0;
	@%p5 bra 	$L__BB1_21;
	not.b64 	%rd67, %rd273;
	add.s64 	%rd11, %rd64, %rd67;
	or.b64  	%rd68, %rd11, %rd10;
	and.b64  	%rd69, %rd68, -4294967296;
	setp.eq.s64 	%p6, %rd69, 0;
	@%p6 bra 	$L__BB1_5;
	div.u64 	%rd268, %rd11, %rd10;
	bra.uni 	$L__BB1_6;
$L__BB1_12:
	not.b64 	%rd147, %rd273;
	add.s64 	%rd31, %rd64, %rd147;
	or.b64  	%rd148, %rd31, %rd10;
	and.b64  	%rd149, %rd148, -4294967296;
	setp.eq.s64 	%p11, %rd149, 0;
	@%p11 bra 	$L__BB1_14;
	div.u64 	%rd275, %rd31, %rd10;
	bra.uni 	$L__BB1_15;
$L__BB1_21:
	not.b64 	%rd222, %rd273;
	add.s64 	%rd51, %rd64, %rd222;
	or.b64  	%rd223, %rd51, %rd10;
	and.b64  	%rd224, %rd223, -4294967296;
	setp.eq.s64 	%p16, %rd224, 0;
	@%p16 bra 	$L__BB1_23;
	div.u64 	%rd282, %rd51, %rd10;
	bra.uni 	$L__BB1_24;
$L__BB1_5:
	cvt.u32.u64 	%r38, %rd10;
	cvt.u32.u64 	%r39, %rd11;
	div.u32 	%r40, %r39, %r38;
	cvt.u64.u32 	%rd268, %r40;
$L__BB1_6:
	add.s64 	%rd70, %rd268, 1;
	and.b64  	%rd272, %rd70, 3;
	setp.eq.s64 	%p7, %rd272, 0;
	@%p7 bra 	$L__BB1_9;
	mul.lo.s64 	%rd71, %rd3, 7046029254386353131;
	mov.u64 	%rd72, -7046029254386353131;
	sub.s64 	%rd73, %rd72, %rd71;
	mul.lo.s64 	%rd74, %rd65, 7046029254386353131;
	sub.s64 	%rd75, %rd73, %rd74;
	mul.lo.s64 	%rd76, %rd4, 7046029254386353131;
	sub.s64 	%rd270, %rd75, %rd76;
	mul.lo.s64 	%rd17, %rd10, 7046029254386353131;
	mul.lo.s64 	%rd77, %rd8, %rd273;
	add.s64 	%rd269, %rd63, %rd77;
	mul.lo.s64 	%rd78, %rd8, %rd9;
	mul.lo.s64 	%rd19, %rd78, %rd2;
$L__BB1_8:
	.pragma "nounroll";
	shr.u64 	%rd79, %rd270, 30;
	xor.b64  	%rd80, %rd79, %rd270;
	mul.lo.s64 	%rd81, %rd80, -4658895280553007687;
	shr.u64 	%rd82, %rd81, 27;
	xor.b64  	%rd83, %rd82, %rd81;
	mul.lo.s64 	%rd84, %rd83, -7723592293110705685;
	shr.u64 	%rd85, %rd84, 31;
	xor.b64  	%rd86, %rd85, %rd84;
	shr.u64 	%rd87, %rd86, 32;
	cvt.u32.u64 	%r41, %rd87;
	cvt.rn.f32.s32 	%f1, %r41;
	mul.rn.f32 	%f2, %f1, 0f30000000;
	st.f32 	[%rd269], %f2;
	add.s64 	%rd273, %rd273, %rd10;
	sub.s64 	%rd270, %rd270, %rd17;
	add.s64 	%rd269, %rd269, %rd19;
	add.s64 	%rd272, %rd272, -1;
	setp.ne.s64 	%p8, %rd272, 0;
	@%p8 bra 	$L__BB1_8;
$L__BB1_9:
	setp.lt.u64 	%p9, %rd268, 3;
	@%p9 bra 	$L__BB1_71;
$L__BB1_11:
	mul.lo.s64 	%rd88, %rd273, %rd8;
	add.s64 	%rd89, %rd88, %rd63;
	add.s64 	%rd90, %rd273, %rd65;
	mul.lo.s64 	%rd91, %rd90, -7046029254386353131;
	add.s64 	%rd92, %rd91, -7046029254386353131;
	shr.u64 	%rd93, %rd92, 30;
	xor.b64  	%rd94, %rd93, %rd92;
	mul.lo.s64 	%rd95, %rd94, -4658895280553007687;
	shr.u64 	%rd96, %rd95, 27;
	xor.b64  	%rd97, %rd96, %rd95;
	mul.lo.s64 	%rd98, %rd97, -7723592293110705685;
	shr.u64 	%rd99, %rd98, 31;
	xor.b64  	%rd100, %rd99, %rd98;
	shr.u64 	%rd101, %rd100, 32;
	cvt.u32.u64 	%r42, %rd101;
	cvt.rn.f32.s32 	%f3, %r42;
	mul.rn.f32 	%f4, %f3, 0f30000000;
	st.f32 	[%rd89], %f4;
	add.s64 	%rd102, %rd273, %rd10;
	mul.lo.s64 	%rd103, %rd102, %rd8;
	add.s64 	%rd104, %rd103, %rd63;
	add.s64 	%rd105, %rd102, %rd65;
	mul.lo.s64 	%rd106, %rd105, -7046029254386353131;
	add.s64 	%rd107, %rd106, -7046029254386353131;
	shr.u64 	%rd108, %rd107, 30;
	xor.b64  	%rd109, %rd108, %rd107;
	mul.lo.s64 	%rd110, %rd109, -4658895280553007687;
	shr.u64 	%rd111, %rd110, 27;
	xor.b64  	%rd112, %rd111, %rd110;
	mul.lo.s64 	%rd113, %rd112, -7723592293110705685;
	shr.u64 	%rd114, %rd113, 31;
	xor.b64  	%rd115, %rd114, %rd113;
	shr.u64 	%rd116, %rd115, 32;
	cvt.u32.u64 	%r43, %rd116;
	cvt.rn.f32.s32 	%f5, %r43;
	mul.rn.f32 	%f6, %f5, 0f30000000;
	st.f32 	[%rd104], %f6;
	add.s64 	%rd117, %rd102, %rd10;
	mul.lo.s64 	%rd118, %rd117, %rd8;
	add.s64 	%rd119, %rd118, %rd63;
	add.s64 	%rd120, %rd117, %rd65;
	mul.lo.s64 	%rd121, %rd120, -7046029254386353131;
	add.s64 	%rd122, %rd121, -7046029254386353131;
	shr.u64 	%rd123, %rd122, 30;
	xor.b64  	%rd124, %rd123, %rd122;
	mul.lo.s64 	%rd125, %rd124, -4658895280553007687;
	shr.u64 	%rd126, %rd125, 27;
	xor.b64  	%rd127, %rd126, %rd125;
	mul.lo.s64 	%rd128, %rd127, -7723592293110705685;
	shr.u64 	%rd129, %rd128, 31;
	xor.b64  	%rd130, %rd129, %rd128;
	shr.u64 	%rd131, %rd130, 32;
	cvt.u32.u64 	%r44, %rd131;
	cvt.rn.f32.s32 	%f7, %r44;
	mul.rn.f32 	%f8, %f7, 0f30000000;
	st.f32 	[%rd119], %f8;
	add.s64 	%rd132, %rd117, %rd10;
	mul.lo.s64 	%rd133, %rd132, %rd8;
	add.s64 	%rd134, %rd133, %rd63;
	add.s64 	%rd135, %rd132, %rd65;
	mul.lo.s64 	%rd136, %rd135, -7046029254386353131;
	add.s64 	%rd137, %rd136, -7046029254386353131;
	shr.u64 	%rd138, %rd137, 30;
	xor.b64  	%rd139, %rd138, %rd137;
	mul.lo.s64 	%rd140, %rd139, -4658895280553007687;
	shr.u64 	%rd141, %rd140, 27;
	xor.b64  	%rd142, %rd141, %rd140;
	mul.lo.s64 	%rd143, %rd142, -7723592293110705685;
	shr.u64 	%rd144, %rd143, 31;
	xor.b64  	%rd145, %rd144, %rd143;
	shr.u64 	%rd146, %rd145, 32;
	cvt.u32.u64 	%r45, %rd146;
	cvt.rn.f32.s32 	%f9, %r45;
	mul.rn.f32 	%f10, %f9, 0f30000000;
	st.f32 	[%rd134], %f10;
	add.s64 	%rd273, %rd132, %rd10;
	setp.lt.s64 	%p10, %rd273, %rd64;
	@%p10 bra 	$L__BB1_11;
	bra.uni 	$L__BB1_71;
$L__BB1_14:
	cvt.u32.u64 	%r46, %rd10;
	cvt.u32.u64 	%r47, %rd31;
	div.u32 	%r48, %r47, %r46;
	cvt.u64.u32 	%rd275, %r48;
$L__BB1_15:
	add.s64 	%rd150, %rd275, 1;
	and.b64  	%rd279, %rd150, 3;
	setp.eq.s64 	%p12, %rd279, 0;
	@%p12 bra 	$L__BB1_18;
	mul.lo.s64 	%rd151, %rd3, 7046029254386353131;
	mov.u64 	%rd152, -7046029254386353131;
	sub.s64 	%rd153, %rd152, %rd151;
	mul.lo.s64 	%rd154, %rd65, 7046029254386353131;
	sub.s64 	%rd155, %rd153, %rd154;
	mul.lo.s64 	%rd156, %rd4, 7046029254386353131;
	sub.s64 	%rd277, %rd155, %rd156;
	mul.lo.s64 	%rd37, %rd10, 7046029254386353131;
	mul.lo.s64 	%rd157, %rd8, %rd273;
	add.s64 	%rd276, %rd63, %rd157;
	mul.lo.s64 	%rd158, %rd8, %rd9;
	mul.lo.s64 	%rd39, %rd158, %rd2;
$L__BB1_17:
	.pragma "nounroll";
	shr.u64 	%rd159, %rd277, 30;
	xor.b64  	%rd160, %rd159, %rd277;
	mul.lo.s64 	%rd161, %rd160, -4658895280553007687;
	shr.u64 	%rd162, %rd161, 27;
	xor.b64  	%rd163, %rd162, %rd161;
	mul.lo.s64 	%rd164, %rd163, -7723592293110705685;
	shr.u64 	%rd165, %rd164, 31;
	xor.b64  	%rd166, %rd165, %rd164;
	cvt.rn.f64.s64 	%fd1, %rd166;
	mul.rn.f64 	%fd2, %fd1, 0d3C00000000000000;
	st.f64 	[%rd276], %fd2;
	add.s64 	%rd273, %rd273, %rd10;
	sub.s64 	%rd277, %rd277, %rd37;
	add.s64 	%rd276, %rd276, %rd39;
	add.s64 	%rd279, %rd279, -1;
	setp.ne.s64 	%p13, %rd279, 0;
	@%p13 bra 	$L__BB1_17;
$L__BB1_18:
	setp.lt.u64 	%p14, %rd275, 3;
	@%p14 bra 	$L__BB1_71;
$L__BB1_20:
	mul.lo.s64 	%rd167, %rd273, %rd8;
	add.s64 	%rd168, %rd167, %rd63;
	add.s64 	%rd169, %rd273, %rd65;
	mul.lo.s64 	%rd170, %rd169, -7046029254386353131;
	add.s64 	%rd171, %rd170, -7046029254386353131;
	shr.u64 	%rd172, %rd171, 30;
	xor.b64  	%rd173, %rd172, %rd171;
	mul.lo.s64 	%rd174, %rd173, -4658895280553007687;
	shr.u64 	%rd175, %rd174, 27;
	xor.b64  	%rd176, %rd175, %rd174;
	mul.lo.s64 	%rd177, %rd176, -7723592293110705685;
	shr.u64 	%rd178, %rd177, 31;
	xor.b64  	%rd179, %rd178, %rd177;
	cvt.rn.f64.s64 	%fd3, %rd179;
	mul.rn.f64 	%fd4, %fd3, 0d3C00000000000000;
	st.f64 	[%rd168], %fd4;
	add.s64 	%rd180, %rd273, %rd10;
	mul.lo.s64 	%rd181, %rd180, %rd8;
	add.s64 	%rd182, %rd181, %rd63;
	add.s64 	%rd183, %rd180, %rd65;
	mul.lo.s64 	%rd184, %rd183, -7046029254386353131;
	add.s64 	%rd185, %rd184, -7046029254386353131;
	shr.u64 	%rd186, %rd185, 30;
	xor.b64  	%rd187, %rd186, %rd185;
	mul.lo.s64 	%rd188, %rd187, -4658895280553007687;
	shr.u64 	%rd189, %rd188, 27;
	xor.b64  	%rd190, %rd189, %rd188;
	mul.lo.s64 	%rd191, %rd190, -7723592293110705685;
	shr.u64 	%rd192, %rd191, 31;
	xor.b64  	%rd193, %rd192, %rd191;
	cvt.rn.f64.s64 	%fd5, %rd193;
	mul.rn.f64 	%fd6, %fd5, 0d3C00000000000000;
	st.f64 	[%rd182], %fd6;
	add.s64 	%rd194, %rd180, %rd10;
	mul.lo.s64 	%rd195, %rd194, %rd8;
	add.s64 	%rd196, %rd195, %rd63;
	add.s64 	%rd197, %rd194, %rd65;
	mul.lo.s64 	%rd198, %rd197, -7046029254386353131;
	add.s64 	%rd199, %rd198, -7046029254386353131;
	shr.u64 	%rd200, %rd199, 30;
	xor.b64  	%rd201, %rd200, %rd199;
	mul.lo.s64 	%rd202, %rd201, -4658895280553007687;
	shr.u64 	%rd203, %rd202, 27;
	xor.b64  	%rd204, %rd203, %rd202;
	mul.lo.s64 	%rd205, %rd204, -7723592293110705685;
	shr.u64 	%rd206, %rd205, 31;
	xor.b64  	%rd207, %rd206, %rd205;
	cvt.rn.f64.s64 	%fd7, %rd207;
	mul.rn.f64 	%fd8, %fd7, 0d3C00000000000000;
	st.f64 	[%rd196], %fd8;
	add.s64 	%rd208, %rd194, %rd10;
	mul.lo.s64 	%rd209, %rd208, %rd8;
	add.s64 	%rd210, %rd209, %rd63;
	add.s64 	%rd211, %rd208, %rd65;
	mul.lo.s64 	%rd212, %rd211, -7046029254386353131;
	add.s64 	%rd213, %rd212, -7046029254386353131;
	shr.u64 	%rd214, %rd213, 30;
	xor.b64  	%rd215, %rd214, %rd213;
	mul.lo.s64 	%rd216, %rd215, -4658895280553007687;
	shr.u64 	%rd217, %rd216, 27;
	xor.b64  	%rd218, %rd217, %rd216;
	mul.lo.s64 	%rd219, %rd218, -7723592293110705685;
	shr.u64 	%rd220, %rd219, 31;
	xor.b64  	%rd221, %rd220, %rd219;
	cvt.rn.f64.s64 	%fd9, %rd221;
	mul.rn.f64 	%fd10, %fd9, 0d3C00000000000000;
	st.f64 	[%rd210], %fd10;
	add.s64 	%rd273, %rd208, %rd10;
	setp.lt.s64 	%p15, %rd273, %rd64;
	@%p15 bra 	$L__BB1_20;
	bra.uni 	$L__BB1_71;
$L__BB1_23:
	cvt.u32.u64 	%r49, %rd10;
	cvt.u32.u64 	%r50, %rd51;
	div.u32 	%r51, %r50, %r49;
	cvt.u64.u32 	%rd282, %r51;
$L__BB1_24:
	and.b64  	%rd225, %rd282, 1;
	setp.eq.b64 	%p17, %rd225, 1;
	mov.pred 	%p18, 0;
	xor.pred  	%p19, %p17, %p18;
	@%p19 bra 	$L__BB1_40;
	mul.lo.s64 	%rd226, %rd273, %rd8;
	add.s64 	%rd55, %rd226, %rd63;
	add.s64 	%rd227, %rd273, %rd65;
	mul.lo.s64 	%rd228, %rd227, -7046029254386353131;
	add.s64 	%rd229, %rd228, -7046029254386353131;
	shr.u64 	%rd230, %rd229, 30;
	xor.b64  	%rd231, %rd230, %rd229;
	mul.lo.s64 	%rd232, %rd231, -4658895280553007687;
	shr.u64 	%rd233, %rd232, 27;
	xor.b64  	%rd234, %rd233, %rd232;
	mul.lo.s64 	%rd235, %rd234, -7723592293110705685;
	shr.u64 	%rd236, %rd235, 31;
	xor.b64  	%rd237, %rd236, %rd235;
	shr.u64 	%rd238, %rd237, 32;
	cvt.u32.u64 	%r52, %rd238;
	cvt.rn.f32.s32 	%f11, %r52;
	mul.rn.f32 	%f12, %f11, 0f30000000;
	mov.b32 	%r3, %f12;
	shr.u32 	%r4, %r3, 16;
	and.b32  	%r5, %r4, 32768;
	and.b32  	%r6, %r3, 2147483647;
	setp.gt.u32 	%p20, %r6, 2139095040;
	@%p20 bra 	$L__BB1_33;
	bra.uni 	$L__BB1_26;
$L__BB1_33:
	or.b32  	%r88, %r5, %r2;
	bra.uni 	$L__BB1_34;
$L__BB1_26:
	setp.eq.s32 	%p21, %r33, 2;
	@%p21 bra 	$L__BB1_32;
	bra.uni 	$L__BB1_27;
$L__BB1_32:
	and.b32  	%r60, %r4, 1;
	add.s32 	%r61, %r6, %r60;
	add.s32 	%r62, %r61, 32767;
	shr.u32 	%r63, %r62, 16;
	or.b32  	%r88, %r63, %r5;
	bra.uni 	$L__BB1_34;
$L__BB1_27:
	setp.gt.u32 	%p22, %r6, 1199566847;
	@%p22 bra 	$L__BB1_31;
	bra.uni 	$L__BB1_28;
$L__BB1_31:
	or.b32  	%r88, %r5, 31744;
	bra.uni 	$L__BB1_34;
$L__BB1_28:
	setp.lt.u32 	%p23, %r6, 947912704;
	@%p23 bra 	$L__BB1_30;
	bra.uni 	$L__BB1_29;
$L__BB1_30:
	mov.b32 	%f13, %r6;
	add.rn.f32 	%f14, %f13, 0f3F000000;
	mov.b32 	%r58, %f14;
	add.s32 	%r59, %r58, -1056964608;
	or.b32  	%r88, %r59, %r5;
	bra.uni 	$L__BB1_34;
$L__BB1_29:
	shr.u32 	%r53, %r3, 13;
	and.b32  	%r54, %r53, 1;
	add.s32 	%r55, %r6, %r54;
	add.s32 	%r56, %r55, -939520001;
	shr.u32 	%r57, %r56, 13;
	or.b32  	%r88, %r57, %r5;
$L__BB1_34:
	@%p2 bra 	$L__BB1_37;
	@%p5 bra 	$L__BB1_38;
	st.u32 	[%rd55], %r88;
	bra.uni 	$L__BB1_39;
$L__BB1_37:
	cvt.u64.u32 	%rd239, %r88;
	st.u64 	[%rd55], %rd239;
	bra.uni 	$L__BB1_39;
$L__BB1_38:
	st.u16 	[%rd55], %r88;
$L__BB1_39:
	add.s64 	%rd273, %rd273, %rd10;
$L__BB1_40:
	setp.gt.u64 	%p26, %rd10, %rd51;
	@%p26 bra 	$L__BB1_71;
$L__BB1_42:
	mul.lo.s64 	%rd240, %rd273, %rd8;
	add.s64 	%rd59, %rd240, %rd63;
	add.s64 	%rd241, %rd273, %rd65;
	mul.lo.s64 	%rd242, %rd241, -7046029254386353131;
	add.s64 	%rd243, %rd242, -7046029254386353131;
	shr.u64 	%rd244, %rd243, 30;
	xor.b64  	%rd245, %rd244, %rd243;
	mul.lo.s64 	%rd246, %rd245, -4658895280553007687;
	shr.u64 	%rd247, %rd246, 27;
	xor.b64  	%rd248, %rd247, %rd246;
	mul.lo.s64 	%rd249, %rd248, -7723592293110705685;
	shr.u64 	%rd250, %rd249, 31;
	xor.b64  	%rd251, %rd250, %rd249;
	shr.u64 	%rd252, %rd251, 32;
	cvt.u32.u64 	%r64, %rd252;
	cvt.rn.f32.s32 	%f15, %r64;
	mul.rn.f32 	%f16, %f15, 0f30000000;
	mov.b32 	%r13, %f16;
	shr.u32 	%r14, %r13, 16;
	and.b32  	%r15, %r14, 32768;
	and.b32  	%r16, %r13, 2147483647;
	setp.gt.u32 	%p27, %r16, 2139095040;
	@%p27 bra 	$L__BB1_50;
	bra.uni 	$L__BB1_43;
$L__BB1_50:
	or.b32  	%r89, %r15, %r2;
	bra.uni 	$L__BB1_51;
$L__BB1_43:
	setp.eq.s32 	%p28, %r33, 2;
	@%p28 bra 	$L__BB1_49;
	bra.uni 	$L__BB1_44;
$L__BB1_49:
	and.b32  	%r72, %r14, 1;
	add.s32 	%r73, %r16, %r72;
	add.s32 	%r74, %r73, 32767;
	shr.u32 	%r75, %r74, 16;
	or.b32  	%r89, %r75, %r15;
	bra.uni 	$L__BB1_51;
$L__BB1_44:
	setp.gt.u32 	%p29, %r16, 1199566847;
	@%p29 bra 	$L__BB1_48;
	bra.uni 	$L__BB1_45;
$L__BB1_48:
	or.b32  	%r89, %r15, 31744;
	bra.uni 	$L__BB1_51;
$L__BB1_45:
	setp.lt.u32 	%p30, %r16, 947912704;
	@%p30 bra 	$L__BB1_47;
	bra.uni 	$L__BB1_46;
$L__BB1_47:
	mov.b32 	%f17, %r16;
	add.rn.f32 	%f18, %f17, 0f3F000000;
	mov.b32 	%r70, %f18;
	add.s32 	%r71, %r70, -1056964608;
	or.b32  	%r89, %r71, %r15;
	bra.uni 	$L__BB1_51;
$L__BB1_46:
	shr.u32 	%r65, %r13, 13;
	and.b32  	%r66, %r65, 1;
	add.s32 	%r67, %r16, %r66;
	add.s32 	%r68, %r67, -939520001;
	shr.u32 	%r69, %r68, 13;
	or.b32  	%r89, %r69, %r15;
$L__BB1_51:
	@%p2 bra 	$L__BB1_54;
	@%p5 bra 	$L__BB1_55;
	st.u32 	[%rd59], %r89;
	bra.uni 	$L__BB1_56;
$L__BB1_54:
	cvt.u64.u32 	%rd253, %r89;
	st.u64 	[%rd59], %rd253;
	bra.uni 	$L__BB1_56;
$L__BB1_55:
	st.u16 	[%rd59], %r89;
$L__BB1_56:
	add.s64 	%rd60, %rd273, %rd10;
	mul.lo.s64 	%rd254, %rd60, %rd8;
	add.s64 	%rd61, %rd254, %rd63;
	add.s64 	%rd255, %rd60, %rd65;
	mul.lo.s64 	%rd256, %rd255, -7046029254386353131;
	add.s64 	%rd257, %rd256, -7046029254386353131;
	shr.u64 	%rd258, %rd257, 30;
	xor.b64  	%rd259, %rd258, %rd257;
	mul.lo.s64 	%rd260, %rd259, -4658895280553007687;
	shr.u64 	%rd261, %rd260, 27;
	xor.b64  	%rd262, %rd261, %rd260;
	mul.lo.s64 	%rd263, %rd262, -7723592293110705685;
	shr.u64 	%rd264, %rd263, 31;
	xor.b64  	%rd265, %rd264, %rd263;
	shr.u64 	%rd266, %rd265, 32;
	cvt.u32.u64 	%r76, %rd266;
	cvt.rn.f32.s32 	%f19, %r76;
	mul.rn.f32 	%f20, %f19, 0f30000000;
	mov.b32 	%r23, %f20;
	shr.u32 	%r24, %r23, 16;
	and.b32  	%r25, %r24, 32768;
	and.b32  	%r26, %r23, 2147483647;
	setp.gt.u32 	%p33, %r26, 2139095040;
	@%p33 bra 	$L__BB1_64;
	bra.uni 	$L__BB1_57;
$L__BB1_64:
	or.b32  	%r90, %r25, %r2;
	bra.uni 	$L__BB1_65;
$L__BB1_57:
	setp.eq.s32 	%p34, %r33, 2;
	@%p34 bra 	$L__BB1_63;
	bra.uni 	$L__BB1_58;
$L__BB1_63:
	and.b32  	%r84, %r24, 1;
	add.s32 	%r85, %r26, %r84;
	add.s32 	%r86, %r85, 32767;
	shr.u32 	%r87, %r86, 16;
	or.b32  	%r90, %r87, %r25;
	bra.uni 	$L__BB1_65;
$L__BB1_58:
	setp.gt.u32 	%p35, %r26, 1199566847;
	@%p35 bra 	$L__BB1_62;
	bra.uni 	$L__BB1_59;
$L__BB1_62:
	or.b32  	%r90, %r25, 31744;
	bra.uni 	$L__BB1_65;
$L__BB1_59:
	setp.lt.u32 	%p36, %r26, 947912704;
	@%p36 bra 	$L__BB1_61;
	bra.uni 	$L__BB1_60;
$L__BB1_61:
	mov.b32 	%f21, %r26;
	add.rn.f32 	%f22, %f21, 0f3F000000;
	mov.b32 	%r82, %f22;
	add.s32 	%r83, %r82, -1056964608;
	or.b32  	%r90, %r83, %r25;
	bra.uni 	$L__BB1_65;
$L__BB1_60:
	shr.u32 	%r77, %r23, 13;
	and.b32  	%r78, %r77, 1;
	add.s32 	%r79, %r26, %r78;
	add.s32 	%r80, %r79, -939520001;
	shr.u32 	%r81, %r80, 13;
	or.b32  	%r90, %r81, %r25;
$L__BB1_65:
	@%p2 bra 	$L__BB1_68;
	@%p5 bra 	$L__BB1_69;
	st.u32 	[%rd61], %r90;
	bra.uni 	$L__BB1_70;
$L__BB1_68:
	cvt.u64.u32 	%rd267, %r90;
	st.u64 	[%rd61], %rd267;
	bra.uni 	$L__BB1_70;
$L__BB1_69:
	st.u16 	[%rd61], %r90;
$L__BB1_70:
	add.s64 	%rd273, %rd60, %rd10;
	setp.lt.s64 	%p39, %rd273, %rd64;
	@%p39 bra 	$L__BB1_42;
$L__BB1_71:
	ret;
}
.visible .entry kp_compare(
	.param .align 8 .b8 kp_compare_param_0[56]
)
{
	.reg .pred 	%p<58>;
	.reg .b16 	%rs<14>;
	.reg .f32 	%f<5>;
	.reg .b32 	%r<44>;
	.reg .f64 	%fd<7>;
	.reg .b64 	%rd<266>;
	mov.u64 	%rd265, 0;
	ld.param.u64 	%rd104, [kp_compare_param_0+48];
	ld.param.u64 	%rd103, [kp_compare_param_0+40];
	ld.param.u32 	%r18, [kp_compare_param_0+32];
	ld.param.u32 	%r17, [kp_compare_param_0+24];
	ld.param.u64 	%rd102, [kp_compare_param_0+16];
	ld.param.u64 	%rd101, [kp_compare_param_0+8];
	ld.param.u64 	%rd100, [kp_compare_param_0];
	mov.u32 	%r19, %ctaid.x;
	cvt.u64.u32 	%rd4, %r19;
	mov.u32 	%r20, %ntid.x;
	cvt.u64.u32 	%rd5, %r20;
	mul.wide.u32 	%rd6, %r19, %r20;
	mov.u32 	%r21, %tid.x;
	cvt.u64.u32 	%rd255, %r21;
	add.s64 	%rd262, %rd6, %rd255;
	setp.ge.s64 	%p14, %rd262, %rd101;
	mov.u64 	%rd253, %rd265;
	@%p14 bra 	$L__BB2_37;
	setp.eq.s32 	%p15, %r17, 0;
	selp.b64 	%rd106, 4, 2, %p15;
	setp.eq.s32 	%p16, %r17, 3;
	selp.b64 	%rd10, 8, %rd106, %p16;
	mov.u32 	%r22, %nctaid.x;
	cvt.u64.u32 	%rd11, %r22;
	mul.lo.s64 	%rd12, %rd11, %rd5;
	setp.eq.s32 	%p1, %r17, 1;
	selp.b64 	%rd107, 31744, 32640, %p1;
	selp.b64 	%rd108, 2139095040, %rd107, %p15;
	selp.b64 	%rd13, 9218868437227405312, %rd108, %p16;
	@%p16 bra 	$L__BB2_20;
	bra.uni 	$L__BB2_2;
$L__BB2_20:
	not.b64 	%rd130, %rd262;
	add.s64 	%rd26, %rd101, %rd130;
	or.b64  	%rd131, %rd26, %rd12;
	and.b64  	%rd132, %rd131, -4294967296;
	setp.eq.s64 	%p26, %rd132, 0;
	@%p26 bra 	$L__BB2_22;
	div.u64 	%rd242, %rd26, %rd12;
	bra.uni 	$L__BB2_23;
$L__BB2_2:
	mul.lo.s64 	%rd110, %rd10, %rd262;
	add.s64 	%rd239, %rd100, %rd110;
	mul.lo.s64 	%rd111, %rd10, %rd11;
	mul.lo.s64 	%rd15, %rd111, %rd5;
	mul.lo.s64 	%rd112, %rd6, 7046029254386353131;
	mov.u64 	%rd113, -7046029254386353131;
	sub.s64 	%rd114, %rd113, %rd112;
	mul.lo.s64 	%rd115, %rd102, 7046029254386353131;
	sub.s64 	%rd116, %rd114, %rd115;
	mul.lo.s64 	%rd117, %rd255, 7046029254386353131;
	sub.s64 	%rd238, %rd116, %rd117;
	mul.lo.s64 	%rd17, %rd12, 7046029254386353131;
	selp.b32 	%r3, 32256, 32704, %p1;
	mov.u64 	%rd253, 0;
	mov.u64 	%rd240, %rd262;
$L__BB2_3:
	@%p15 bra 	$L__BB2_5;
	ld.u16 	%r42, [%rd239];
	bra.uni 	$L__BB2_6;
$L__BB2_5:
	ld.u32 	%r42, [%rd239];
$L__BB2_6:
	setp.eq.s32 	%p18, %r18, 0;
	@%p18 bra 	$L__BB2_8;
	cvt.u64.u32 	%rd118, %r42;
	and.b64  	%rd119, %rd13, %rd118;
	setp.ne.s64 	%p54, %rd119, %rd13;
	bra.uni 	$L__BB2_19;
$L__BB2_8:
	shr.u64 	%rd120, %rd238, 30;
	xor.b64  	%rd121, %rd120, %rd238;
	mul.lo.s64 	%rd122, %rd121, -4658895280553007687;
	shr.u64 	%rd123, %rd122, 27;
	xor.b64  	%rd124, %rd123, %rd122;
	mul.lo.s64 	%rd125, %rd124, -7723592293110705685;
	shr.u64 	%rd126, %rd125, 31;
	xor.b64  	%rd127, %rd126, %rd125;
	shr.u64 	%rd128, %rd127, 32;
	cvt.u32.u64 	%r23, %rd128;
	cvt.rn.f32.s32 	%f1, %r23;
	mul.rn.f32 	%f2, %f1, 0f30000000;
	mov.b32 	%r43, %f2;
	@%p15 bra 	$L__BB2_18;
	shr.u32 	%r8, %r43, 16;
	and.b32  	%r9, %r8, 32768;
	and.b32  	%r10, %r43, 2147483647;
	setp.gt.u32 	%p20, %r10, 2139095040;
	@%p20 bra 	$L__BB2_17;
	bra.uni 	$L__BB2_10;
$L__BB2_17:
	or.b32  	%r43, %r9, %r3;
	bra.uni 	$L__BB2_18;
$L__BB2_10:
	setp.eq.s32 	%p21, %r17, 2;
	@%p21 bra 	$L__BB2_16;
	bra.uni 	$L__BB2_11;
$L__BB2_16:
	and.b32  	%r31, %r8, 1;
	add.s32 	%r32, %r10, %r31;
	add.s32 	%r33, %r32, 32767;
	shr.u32 	%r34, %r33, 16;
	or.b32  	%r43, %r34, %r9;
	bra.uni 	$L__BB2_18;
$L__BB2_11:
	setp.gt.u32 	%p22, %r10, 1199566847;
	@%p22 bra 	$L__BB2_15;
	bra.uni 	$L__BB2_12;
$L__BB2_15:
	or.b32  	%r43, %r9, 31744;
	bra.uni 	$L__BB2_18;
$L__BB2_12:
	setp.lt.u32 	%p23, %r10, 947912704;
	@%p23 bra 	$L__BB2_14;
	bra.uni 	$L__BB2_13;
$L__BB2_14:
	mov.b32 	%f3, %r10;
	add.rn.f32 	%f4, %f3, 0f3F000000;
	mov.b32 	%r29, %f4;
	add.s32 	%r30, %r29, -1056964608;
	or.b32  	%r43, %r30, %r9;
	bra.uni 	$L__BB2_18;
$L__BB2_13:
	shr.u32 	%r24, %r43, 13;
	and.b32  	%r25, %r24, 1;
	add.s32 	%r26, %r10, %r25;
	add.s32 	%r27, %r26, -939520001;
	shr.u32 	%r28, %r27, 13;
	or.b32  	%r43, %r28, %r9;
$L__BB2_18:
	setp.eq.s32 	%p54, %r43, %r42;
$L__BB2_19:
	not.pred 	%p24, %p54;
	selp.u64 	%rd129, 1, 0, %p24;
	add.s64 	%rd253, %rd253, %rd129;
	add.s64 	%rd239, %rd239, %rd15;
	sub.s64 	%rd238, %rd238, %rd17;
	add.s64 	%rd240, %rd240, %rd12;
	setp.lt.s64 	%p25, %rd240, %rd101;
	@%p25 bra 	$L__BB2_3;
	bra.uni 	$L__BB2_37;
$L__BB2_22:
	cvt.u32.u64 	%r35, %rd12;
	cvt.u32.u64 	%r36, %rd26;
	div.u32 	%r37, %r36, %r35;
	cvt.u64.u32 	%rd242, %r37;
$L__BB2_23:
	add.s64 	%rd30, %rd242, 1;
	and.b64  	%rd31, %rd30, 1;
	setp.gt.u64 	%p27, %rd12, %rd26;
	mov.u64 	%rd253, 0;
	mov.u64 	%rd251, %rd262;
	@%p27 bra 	$L__BB2_32;
	sub.s64 	%rd249, %rd30, %rd31;
	add.s64 	%rd136, %rd11, %rd4;
	mul.lo.s64 	%rd137, %rd136, %rd5;
	mul.lo.s64 	%rd138, %rd137, 7046029254386353131;
	mov.u64 	%rd139, -7046029254386353131;
	sub.s64 	%rd140, %rd139, %rd138;
	mul.lo.s64 	%rd141, %rd102, 7046029254386353131;
	sub.s64 	%rd142, %rd140, %rd141;
	mul.lo.s64 	%rd143, %rd255, 7046029254386353131;
	sub.s64 	%rd246, %rd142, %rd143;
	mul.lo.s64 	%rd34, %rd12, 4354685564936845354;
	add.s64 	%rd144, %rd137, %rd255;
	mul.lo.s64 	%rd145, %rd10, %rd144;
	add.s64 	%rd245, %rd100, %rd145;
	mul.lo.s64 	%rd146, %rd10, %rd11;
	mul.lo.s64 	%rd147, %rd146, %rd5;
	shl.b64 	%rd36, %rd147, 1;
	mul.lo.s64 	%rd148, %rd6, 7046029254386353131;
	sub.s64 	%rd149, %rd139, %rd148;
	sub.s64 	%rd150, %rd149, %rd141;
	sub.s64 	%rd244, %rd150, %rd143;
	mul.lo.s64 	%rd151, %rd10, %rd262;
	add.s64 	%rd243, %rd100, %rd151;
	mov.u64 	%rd251, %rd262;
$L__BB2_25:
	ld.u64 	%rd46, [%rd243];
	setp.eq.s32 	%p28, %r18, 0;
	@%p28 bra 	$L__BB2_27;
	and.b64  	%rd152, %rd46, %rd13;
	setp.ne.s64 	%p55, %rd152, %rd13;
	bra.uni 	$L__BB2_28;
$L__BB2_27:
	shr.u64 	%rd153, %rd244, 30;
	xor.b64  	%rd154, %rd153, %rd244;
	mul.lo.s64 	%rd155, %rd154, -4658895280553007687;
	shr.u64 	%rd156, %rd155, 27;
	xor.b64  	%rd157, %rd156, %rd155;
	mul.lo.s64 	%rd158, %rd157, -7723592293110705685;
	shr.u64 	%rd159, %rd158, 31;
	xor.b64  	%rd160, %rd159, %rd158;
	cvt.rn.f64.s64 	%fd1, %rd160;
	mul.rn.f64 	%fd2, %fd1, 0d3C00000000000000;
	mov.b64 	%rd161, %fd2;
	setp.eq.s64 	%p55, %rd46, %rd161;
$L__BB2_28:
	not.pred 	%p29, %p55;
	selp.u64 	%rd162, 1, 0, %p29;
	add.s64 	%rd47, %rd253, %rd162;
	ld.u64 	%rd48, [%rd245];
	@%p28 bra 	$L__BB2_30;
	and.b64  	%rd163, %rd48, %rd13;
	setp.ne.s64 	%p56, %rd163, %rd13;
	bra.uni 	$L__BB2_31;
$L__BB2_30:
	shr.u64 	%rd164, %rd246, 30;
	xor.b64  	%rd165, %rd164, %rd246;
	mul.lo.s64 	%rd166, %rd165, -4658895280553007687;
	shr.u64 	%rd167, %rd166, 27;
	xor.b64  	%rd168, %rd167, %rd166;
	mul.lo.s64 	%rd169, %rd168, -7723592293110705685;
	shr.u64 	%rd170, %rd169, 31;
	xor.b64  	%rd171, %rd170, %rd169;
	cvt.rn.f64.s64 	%fd3, %rd171;
	mul.rn.f64 	%fd4, %fd3, 0d3C00000000000000;
	mov.b64 	%rd172, %fd4;
	setp.eq.s64 	%p56, %rd48, %rd172;
$L__BB2_31:
	not.pred 	%p31, %p56;
	selp.u64 	%rd173, 1, 0, %p31;
	add.s64 	%rd253, %rd47, %rd173;
	add.s64 	%rd174, %rd251, %rd12;
	add.s64 	%rd251, %rd174, %rd12;
	add.s64 	%rd246, %rd246, %rd34;
	add.s64 	%rd245, %rd245, %rd36;
	add.s64 	%rd244, %rd244, %rd34;
	add.s64 	%rd243, %rd243, %rd36;
	add.s64 	%rd249, %rd249, -2;
	setp.ne.s64 	%p32, %rd249, 0;
	@%p32 bra 	$L__BB2_25;
$L__BB2_32:
	setp.eq.s64 	%p33, %rd31, 0;
	@%p33 bra 	$L__BB2_37;
	setp.eq.s32 	%p34, %r18, 0;
	mul.lo.s64 	%rd175, %rd251, %rd10;
	add.s64 	%rd176, %rd175, %rd100;
	ld.u64 	%rd59, [%rd176];
	@%p34 bra 	$L__BB2_35;
	and.b64  	%rd177, %rd59, %rd13;
	setp.ne.s64 	%p57, %rd177, %rd13;
	bra.uni 	$L__BB2_36;
$L__BB2_35:
	add.s64 	%rd178, %rd251, %rd102;
	mul.lo.s64 	%rd179, %rd178, -7046029254386353131;
	add.s64 	%rd180, %rd179, -7046029254386353131;
	shr.u64 	%rd181, %rd180, 30;
	xor.b64  	%rd182, %rd181, %rd180;
	mul.lo.s64 	%rd183, %rd182, -4658895280553007687;
	shr.u64 	%rd184, %rd183, 27;
	xor.b64  	%rd185, %rd184, %rd183;
	mul.lo.s64 	%rd186, %rd185, -7723592293110705685;
	shr.u64 	%rd187, %rd186, 31;
	xor.b64  	%rd188, %rd187, %rd186;
	cvt.rn.f64.s64 	%fd5, %rd188;
	mul.rn.f64 	%fd6, %fd5, 0d3C00000000000000;
	mov.b64 	%rd189, %fd6;
	setp.eq.s64 	%p57, %rd59, %rd189;
$L__BB2_36:
	not.pred 	%p35, %p57;
	selp.u64 	%rd190, 1, 0, %p35;
	add.s64 	%rd253, %rd253, %rd190;
$L__BB2_37:
	setp.gt.u64 	%p36, %rd262, 8191;
	@%p36 bra 	$L__BB2_48;
	mov.u32 	%r38, %nctaid.x;
	cvt.u64.u32 	%rd62, %r38;
	mul.lo.s64 	%rd63, %rd62, %rd5;
	mov.u64 	%rd192, 8191;
	sub.s64 	%rd64, %rd192, %rd262;
	or.b64  	%rd193, %rd64, %rd63;
	and.b64  	%rd194, %rd193, -4294967296;
	setp.eq.s64 	%p37, %rd194, 0;
	@%p37 bra 	$L__BB2_40;
	div.u64 	%rd254, %rd64, %rd63;
	bra.uni 	$L__BB2_41;
$L__BB2_40:
	cvt.u32.u64 	%r39, %rd63;
	cvt.u32.u64 	%r40, %rd64;
	div.u32 	%r41, %r40, %r39;
	cvt.u64.u32 	%rd254, %r41;
$L__BB2_41:
	add.s64 	%rd68, %rd254, 1;
	and.b64  	%rd264, %rd68, 3;
	setp.lt.u64 	%p38, %rd254, 3;
	mov.u64 	%rd265, 0;
	@%p38 bra 	$L__BB2_45;
	sub.s64 	%rd257, %rd68, %rd264;
	shl.b64 	%rd71, %rd63, 2;
	mul.lo.s64 	%rd198, %rd62, 3;
	add.s64 	%rd199, %rd198, %rd4;
	mul.lo.s64 	%rd72, %rd199, %rd5;
	add.s64 	%rd200, %rd100, %rd72;
	add.s64 	%rd73, %rd200, -4096;
	shl.b64 	%rd201, %rd62, 1;
	add.s64 	%rd202, %rd201, %rd4;
	mul.lo.s64 	%rd74, %rd202, %rd5;
	add.s64 	%rd203, %rd100, %rd74;
	add.s64 	%rd75, %rd203, -4096;
	add.s64 	%rd204, %rd62, %rd4;
	mul.lo.s64 	%rd76, %rd204, %rd5;
	add.s64 	%rd205, %rd100, %rd76;
	add.s64 	%rd77, %rd205, -4096;
	add.s64 	%rd206, %rd100, %rd6;
	add.s64 	%rd78, %rd206, -4096;
$L__BB2_43:
	add.s64 	%rd207, %rd6, %rd255;
	setp.lt.u64 	%p39, %rd207, 4096;
	selp.b64 	%rd208, 0, %rd103, %p39;
	add.s64 	%rd209, %rd78, %rd208;
	add.s64 	%rd210, %rd209, %rd255;
	ld.u8 	%rs9, [%rd210];
	setp.ne.s16 	%p40, %rs9, 255;
	selp.u64 	%rd211, 1, 0, %p40;
	add.s64 	%rd212, %rd265, %rd211;
	add.s64 	%rd213, %rd76, %rd255;
	setp.lt.u64 	%p41, %rd213, 4096;
	selp.b64 	%rd214, 0, %rd103, %p41;
	add.s64 	%rd215, %rd77, %rd214;
	add.s64 	%rd216, %rd215, %rd255;
	ld.u8 	%rs10, [%rd216];
	setp.ne.s16 	%p42, %rs10, 255;
	selp.u64 	%rd217, 1, 0, %p42;
	add.s64 	%rd218, %rd212, %rd217;
	add.s64 	%rd219, %rd74, %rd255;
	setp.lt.u64 	%p43, %rd219, 4096;
	selp.b64 	%rd220, 0, %rd103, %p43;
	add.s64 	%rd221, %rd75, %rd220;
	add.s64 	%rd222, %rd221, %rd255;
	ld.u8 	%rs11, [%rd222];
	setp.ne.s16 	%p44, %rs11, 255;
	selp.u64 	%rd223, 1, 0, %p44;
	add.s64 	%rd224, %rd218, %rd223;
	add.s64 	%rd225, %rd72, %rd255;
	setp.lt.u64 	%p45, %rd225, 4096;
	selp.b64 	%rd226, 0, %rd103, %p45;
	add.s64 	%rd227, %rd73, %rd226;
	add.s64 	%rd228, %rd227, %rd255;
	ld.u8 	%rs12, [%rd228];
	setp.ne.s16 	%p46, %rs12, 255;
	selp.u64 	%rd229, 1, 0, %p46;
	add.s64 	%rd265, %rd224, %rd229;
	add.s64 	%rd255, %rd255, %rd71;
	add.s64 	%rd257, %rd257, -4;
	setp.ne.s64 	%p47, %rd257, 0;
	@%p47 bra 	$L__BB2_43;
	add.s64 	%rd262, %rd6, %rd255;
$L__BB2_45:
	setp.eq.s64 	%p48, %rd264, 0;
	@%p48 bra 	$L__BB2_48;
	add.s64 	%rd230, %rd100, %rd262;
	add.s64 	%rd261, %rd230, -4096;
$L__BB2_47:
	.pragma "nounroll";
	setp.lt.u64 	%p49, %rd262, 4096;
	selp.b64 	%rd231, 0, %rd103, %p49;
	add.s64 	%rd232, %rd231, %rd261;
	ld.u8 	%rs13, [%rd232];
	setp.ne.s16 	%p50, %rs13, 255;
	selp.u64 	%rd233, 1, 0, %p50;
	add.s64 	%rd265, %rd265, %rd233;
	add.s64 	%rd262, %rd262, %rd63;
	add.s64 	%rd261, %rd261, %rd63;
	add.s64 	%rd264, %rd264, -1;
	setp.ne.s64 	%p51, %rd264, 0;
	@%p51 bra 	$L__BB2_47;
$L__BB2_48:
	setp.eq.s64 	%p52, %rd253, 0;
	@%p52 bra 	$L__BB2_50;
	cvta.to.global.u64 	%rd234, %rd104;
	atom.global.add.u64 	%rd235, [%rd234], %rd253;
$L__BB2_50:
	setp.eq.s64 	%p53, %rd265, 0;
	@%p53 bra 	$L__BB2_52;
	add.s64 	%rd236, %rd104, 8;
	atom.add.u64 	%rd237, [%rd236], %rd265;
$L__BB2_52:
	ret;
}
.visible .entry kp_sum(
	.param .align 8 .b8 kp_sum_param_0[64]
)
{
	.reg .pred 	%p<38>;
	.reg .b16 	%rs<9>;
	.reg .f32 	%f<10>;
	.reg .b32 	%r<104>;
	.reg .f64 	%fd<31>;
	.reg .b64 	%rd<191>;
	ld.param.u32 	%r21, [kp_sum_param_0+56];
	ld.param.u64 	%rd98, [kp_sum_param_0+40];
	ld.param.u64 	%rd97, [kp_sum_param_0+32];
	ld.param.u64 	%rd96, [kp_sum_param_0+24];
	ld.param.u64 	%rd95, [kp_sum_param_0+16];
	ld.param.u64 	%rd94, [kp_sum_param_0+8];
	mov.u32 	%r22, %ctaid.x;
	mov.u32 	%r23, %ntid.x;
	cvt.u64.u32 	%rd1, %r23;
	mul.wide.u32 	%rd100, %r22, %r23;
	mov.u32 	%r24, %tid.x;
	cvt.u64.u32 	%rd101, %r24;
	add.s64 	%rd171, %rd100, %rd101;
	mul.lo.s64 	%rd4, %rd94, %rd95;
	setp.ge.s64 	%p1, %rd171, %rd4;
	@%p1 bra 	$L__BB3_63;
	setp.eq.s32 	%p2, %r21, 3;
	setp.eq.s32 	%p3, %r21, 0;
	selp.b64 	%rd102, 4, 2, %p3;
	selp.b64 	%rd8, 8, %rd102, %p2;
	mov.u32 	%r25, %nctaid.x;
	cvt.u64.u32 	%rd103, %r25;
	mul.lo.s64 	%rd9, %rd103, %rd1;
$L__BB3_2:
	or.b64  	%rd104, %rd171, %rd95;
	and.b64  	%rd105, %rd104, -4294967296;
	setp.eq.s64 	%p4, %rd105, 0;
	@%p4 bra 	$L__BB3_4;
	div.s64 	%rd172, %rd171, %rd95;
	mul.lo.s64 	%rd106, %rd172, %rd95;
	sub.s64 	%rd183, %rd171, %rd106;
	bra.uni 	$L__BB3_5;
$L__BB3_4:
	cvt.u32.u64 	%r97, %rd95;
	cvt.u32.u64 	%r27, %rd171;
	div.u32 	%r28, %r27, %r97;
	mul.lo.s32 	%r29, %r28, %r97;
	sub.s32 	%r30, %r27, %r29;
	cvt.u64.u32 	%rd172, %r28;
	cvt.u64.u32 	%rd183, %r30;
$L__BB3_5:
	ld.param.u64 	%rd170, [kp_sum_param_0];
	shl.b64 	%rd107, %rd172, 7;
	add.s64 	%rd19, %rd107, %rd170;
	ld.u64 	%rd20, [%rd19+120];
	ld.u64 	%rd21, [%rd19+112];
	ld.u64 	%rd22, [%rd19+96];
	ld.u64 	%rd23, [%rd19+88];
	ld.u64 	%rd24, [%rd19+72];
	ld.u64 	%rd25, [%rd19+64];
	ld.u64 	%rd26, [%rd19+48];
	ld.u64 	%rd27, [%rd19+40];
	ld.u64 	%rd28, [%rd19+16];
	ld.u64 	%rd29, [%rd19+8];
	ld.u64 	%rd30, [%rd19+32];
	ld.u64 	%rd31, [%rd19+56];
	mul.lo.s64 	%rd108, %rd31, %rd30;
	ld.u64 	%rd32, [%rd19+80];
	mul.lo.s64 	%rd109, %rd32, %rd108;
	ld.u64 	%rd33, [%rd19+104];
	mul.lo.s64 	%rd34, %rd33, %rd109;
	setp.ne.s64 	%p5, %rd183, 0;
	setp.eq.s64 	%p6, %rd98, 0;
	mov.f64 	%fd30, 0d0000000000000000;
	or.pred  	%p7, %p6, %p5;
	@%p7 bra 	$L__BB3_19;
	ld.u64 	%rd110, [%rd19+24];
	mul.lo.s64 	%rd111, %rd110, %rd8;
	add.s64 	%rd35, %rd111, %rd98;
	@%p2 bra 	$L__BB3_9;
	setp.ne.s32 	%p9, %r21, 0;
	@%p9 bra 	$L__BB3_10;
	ld.u32 	%r98, [%rd35];
	bra.uni 	$L__BB3_11;
$L__BB3_9:
	ld.u64 	%rd174, [%rd35];
	bra.uni 	$L__BB3_12;
$L__BB3_10:
	ld.u16 	%r98, [%rd35];
$L__BB3_11:
	cvt.u64.u32 	%rd174, %r98;
$L__BB3_12:
	@%p2 bra 	$L__BB3_18;
	bra.uni 	$L__BB3_13;
$L__BB3_18:
	mov.b64 	%fd30, %rd174;
	bra.uni 	$L__BB3_19;
$L__BB3_13:
	cvt.u32.u64 	%r99, %rd174;
	@%p3 bra 	$L__BB3_17;
	setp.ne.s32 	%p12, %r21, 2;
	@%p12 bra 	$L__BB3_16;
	shl.b32 	%r99, %r99, 16;
	bra.uni 	$L__BB3_17;
$L__BB3_16:
	and.b32  	%r31, %r99, 32767;
	shl.b32 	%r32, %r99, 13;
	and.b32  	%r33, %r32, 268427264;
	add.s32 	%r34, %r33, 939524096;
	setp.gt.u32 	%p13, %r31, 31743;
	or.b32  	%r35, %r33, 2139095040;
	selp.b32 	%r36, %r35, %r34, %p13;
	setp.lt.u32 	%p14, %r31, 1024;
	cvt.rn.f32.u32 	%f1, %r31;
	mul.rn.f32 	%f2, %f1, 0f33800000;
	mov.b32 	%r37, %f2;
	selp.b32 	%r38, %r37, %r36, %p14;
	shl.b32 	%r39, %r99, 16;
	and.b32  	%r40, %r39, -2147483648;
	or.b32  	%r99, %r38, %r40;
$L__BB3_17:
	mov.b32 	%f3, %r99;
	cvt.f64.f32 	%fd30, %f3;
$L__BB3_19:
	mul.rn.f64 	%fd29, %fd30, %fd30;
	setp.ge.s64 	%p15, %rd183, %rd34;
	@%p15 bra 	$L__BB3_62;
	@%p2 bra 	$L__BB3_49;
	bra.uni 	$L__BB3_22;
$L__BB3_49:
	or.b64  	%rd138, %rd183, %rd30;
	and.b64  	%rd139, %rd138, -4294967296;
	setp.eq.s64 	%p32, %rd139, 0;
	@%p32 bra 	$L__BB3_51;
	div.s64 	%rd184, %rd183, %rd30;
	mul.lo.s64 	%rd140, %rd184, %rd30;
	sub.s64 	%rd185, %rd183, %rd140;
	bra.uni 	$L__BB3_52;
$L__BB3_51:
	cvt.u32.u64 	%r79, %rd30;
	cvt.u32.u64 	%r80, %rd183;
	div.u32 	%r81, %r80, %r79;
	mul.lo.s32 	%r82, %r81, %r79;
	sub.s32 	%r83, %r80, %r82;
	cvt.u64.u32 	%rd184, %r81;
	cvt.u64.u32 	%rd185, %r83;
$L__BB3_52:
	or.b64  	%rd141, %rd184, %rd31;
	and.b64  	%rd142, %rd141, -4294967296;
	setp.eq.s64 	%p33, %rd142, 0;
	@%p33 bra 	$L__BB3_54;
	div.s64 	%rd186, %rd184, %rd31;
	mul.lo.s64 	%rd143, %rd186, %rd31;
	sub.s64 	%rd187, %rd184, %rd143;
	bra.uni 	$L__BB3_55;
$L__BB3_54:
	cvt.u32.u64 	%r84, %rd31;
	cvt.u32.u64 	%r85, %rd184;
	div.u32 	%r86, %r85, %r84;
	mul.lo.s32 	%r87, %r86, %r84;
	sub.s32 	%r88, %r85, %r87;
	cvt.u64.u32 	%rd186, %r86;
	cvt.u64.u32 	%rd187, %r88;
$L__BB3_55:
	or.b64  	%rd144, %rd186, %rd32;
	and.b64  	%rd145, %rd144, -4294967296;
	setp.eq.s64 	%p34, %rd145, 0;
	@%p34 bra 	$L__BB3_57;
	div.s64 	%rd188, %rd186, %rd32;
	mul.lo.s64 	%rd146, %rd188, %rd32;
	sub.s64 	%rd189, %rd186, %rd146;
	bra.uni 	$L__BB3_58;
$L__BB3_57:
	cvt.u32.u64 	%r89, %rd32;
	cvt.u32.u64 	%r90, %rd186;
	div.u32 	%r91, %r90, %r89;
	mul.lo.s32 	%r92, %r91, %r89;
	sub.s32 	%r93, %r90, %r92;
	cvt.u64.u32 	%rd188, %r91;
	cvt.u64.u32 	%rd189, %r93;
$L__BB3_58:
	mul.lo.s64 	%rd147, %rd23, %rd189;
	mul.lo.s64 	%rd148, %rd27, %rd185;
	add.s64 	%rd149, %rd148, %rd29;
	mul.lo.s64 	%rd150, %rd25, %rd187;
	add.s64 	%rd151, %rd150, %rd149;
	add.s64 	%rd86, %rd147, %rd151;
	mul.lo.s64 	%rd152, %rd22, %rd189;
	mul.lo.s64 	%rd153, %rd26, %rd185;
	add.s64 	%rd154, %rd153, %rd28;
	mul.lo.s64 	%rd155, %rd24, %rd187;
	add.s64 	%rd156, %rd155, %rd154;
	add.s64 	%rd87, %rd152, %rd156;
	or.b64  	%rd157, %rd188, %rd33;
	and.b64  	%rd158, %rd157, -4294967296;
	setp.eq.s64 	%p35, %rd158, 0;
	@%p35 bra 	$L__BB3_60;
	rem.s64 	%rd190, %rd188, %rd33;
	bra.uni 	$L__BB3_61;
$L__BB3_60:
	cvt.u32.u64 	%r94, %rd33;
	cvt.u32.u64 	%r95, %rd188;
	rem.u32 	%r96, %r95, %r94;
	cvt.u64.u32 	%rd190, %r96;
$L__BB3_61:
	mul.lo.s64 	%rd159, %rd21, %rd190;
	add.s64 	%rd160, %rd159, %rd86;
	mul.lo.s64 	%rd161, %rd20, %rd190;
	add.s64 	%rd162, %rd161, %rd87;
	mul.lo.s64 	%rd163, %rd160, %rd8;
	add.s64 	%rd164, %rd163, %rd96;
	mul.lo.s64 	%rd165, %rd162, %rd8;
	add.s64 	%rd166, %rd165, %rd97;
	ld.f64 	%fd20, [%rd166];
	ld.f64 	%fd21, [%rd164];
	mul.rn.f64 	%fd22, %fd21, %fd20;
	add.rn.f64 	%fd30, %fd30, %fd22;
	mul.rn.f64 	%fd23, %fd22, %fd22;
	add.rn.f64 	%fd29, %fd29, %fd23;
	add.s64 	%rd183, %rd183, %rd95;
	setp.lt.s64 	%p36, %rd183, %rd34;
	@%p36 bra 	$L__BB3_49;
	bra.uni 	$L__BB3_62;
$L__BB3_22:
	or.b64  	%rd112, %rd183, %rd30;
	and.b64  	%rd113, %rd112, -4294967296;
	setp.eq.s64 	%p17, %rd113, 0;
	@%p17 bra 	$L__BB3_24;
	div.s64 	%rd176, %rd183, %rd30;
	mul.lo.s64 	%rd114, %rd176, %rd30;
	sub.s64 	%rd177, %rd183, %rd114;
	bra.uni 	$L__BB3_25;
$L__BB3_24:
	cvt.u32.u64 	%r41, %rd30;
	cvt.u32.u64 	%r42, %rd183;
	div.u32 	%r43, %r42, %r41;
	mul.lo.s32 	%r44, %r43, %r41;
	sub.s32 	%r45, %r42, %r44;
	cvt.u64.u32 	%rd176, %r43;
	cvt.u64.u32 	%rd177, %r45;
$L__BB3_25:
	or.b64  	%rd115, %rd176, %rd31;
	and.b64  	%rd116, %rd115, -4294967296;
	setp.eq.s64 	%p18, %rd116, 0;
	@%p18 bra 	$L__BB3_27;
	div.s64 	%rd178, %rd176, %rd31;
	mul.lo.s64 	%rd117, %rd178, %rd31;
	sub.s64 	%rd179, %rd176, %rd117;
	bra.uni 	$L__BB3_28;
$L__BB3_27:
	cvt.u32.u64 	%r46, %rd31;
	cvt.u32.u64 	%r47, %rd176;
	div.u32 	%r48, %r47, %r46;
	mul.lo.s32 	%r49, %r48, %r46;
	sub.s32 	%r50, %r47, %r49;
	cvt.u64.u32 	%rd178, %r48;
	cvt.u64.u32 	%rd179, %r50;
$L__BB3_28:
	or.b64  	%rd118, %rd178, %rd32;
	and.b64  	%rd119, %rd118, -4294967296;
	setp.eq.s64 	%p19, %rd119, 0;
	@%p19 bra 	$L__BB3_30;
	div.s64 	%rd180, %rd178, %rd32;
	mul.lo.s64 	%rd120, %rd180, %rd32;
	sub.s64 	%rd181, %rd178, %rd120;
	bra.uni 	$L__BB3_31;
$L__BB3_30:
	cvt.u32.u64 	%r51, %rd32;
	cvt.u32.u64 	%r52, %rd178;
	div.u32 	%r53, %r52, %r51;
	mul.lo.s32 	%r54, %r53, %r51;
	sub.s32 	%r55, %r52, %r54;
	cvt.u64.u32 	%rd180, %r53;
	cvt.u64.u32 	%rd181, %r55;
$L__BB3_31:
	mul.lo.s64 	%rd121, %rd23, %rd181;
	mul.lo.s64 	%rd122, %rd27, %rd177;
	add.s64 	%rd123, %rd122, %rd29;
	mul.lo.s64 	%rd124, %rd25, %rd179;
	add.s64 	%rd125, %rd124, %rd123;
	add.s64 	%rd58, %rd121, %rd125;
	mul.lo.s64 	%rd126, %rd22, %rd181;
	mul.lo.s64 	%rd127, %rd26, %rd177;
	add.s64 	%rd128, %rd127, %rd28;
	mul.lo.s64 	%rd129, %rd24, %rd179;
	add.s64 	%rd130, %rd129, %rd128;
	add.s64 	%rd59, %rd126, %rd130;
	or.b64  	%rd131, %rd180, %rd33;
	and.b64  	%rd132, %rd131, -4294967296;
	setp.eq.s64 	%p20, %rd132, 0;
	@%p20 bra 	$L__BB3_33;
	rem.s64 	%rd182, %rd180, %rd33;
	bra.uni 	$L__BB3_34;
$L__BB3_33:
	cvt.u32.u64 	%r56, %rd33;
	cvt.u32.u64 	%r57, %rd180;
	rem.u32 	%r58, %r57, %r56;
	cvt.u64.u32 	%rd182, %r58;
$L__BB3_34:
	mul.lo.s64 	%rd133, %rd21, %rd182;
	add.s64 	%rd134, %rd133, %rd58;
	mul.lo.s64 	%rd135, %rd20, %rd182;
	add.s64 	%rd63, %rd135, %rd59;
	mul.lo.s64 	%rd136, %rd134, %rd8;
	add.s64 	%rd64, %rd136, %rd96;
	@%p3 bra 	$L__BB3_36;
	ld.u16 	%r101, [%rd64];
	bra.uni 	$L__BB3_37;
$L__BB3_36:
	ld.u32 	%r101, [%rd64];
$L__BB3_37:
	@%p3 bra 	$L__BB3_41;
	setp.ne.s32 	%p23, %r21, 2;
	@%p23 bra 	$L__BB3_40;
	shl.b32 	%r101, %r101, 16;
	bra.uni 	$L__BB3_41;
$L__BB3_40:
	and.b32  	%r59, %r101, 32767;
	shl.b32 	%r60, %r101, 13;
	and.b32  	%r61, %r60, 268427264;
	add.s32 	%r62, %r61, 939524096;
	setp.gt.u32 	%p24, %r59, 31743;
	or.b32  	%r63, %r61, 2139095040;
	selp.b32 	%r64, %r63, %r62, %p24;
	setp.lt.u32 	%p25, %r59, 1024;
	cvt.rn.f32.u32 	%f4, %r59;
	mul.rn.f32 	%f5, %f4, 0f33800000;
	mov.b32 	%r65, %f5;
	selp.b32 	%r66, %r65, %r64, %p25;
	shl.b32 	%r67, %r101, 16;
	and.b32  	%r68, %r67, -2147483648;
	or.b32  	%r101, %r66, %r68;
$L__BB3_41:
	mul.lo.s64 	%rd137, %rd63, %rd8;
	add.s64 	%rd65, %rd137, %rd97;
	@%p3 bra 	$L__BB3_43;
	ld.u16 	%r103, [%rd65];
	bra.uni 	$L__BB3_44;
$L__BB3_43:
	ld.u32 	%r103, [%rd65];
$L__BB3_44:
	@%p3 bra 	$L__BB3_48;
	setp.ne.s32 	%p28, %r21, 2;
	@%p28 bra 	$L__BB3_47;
	shl.b32 	%r103, %r103, 16;
	bra.uni 	$L__BB3_48;
$L__BB3_47:
	and.b32  	%r69, %r103, 32767;
	shl.b32 	%r70, %r103, 13;
	and.b32  	%r71, %r70, 268427264;
	add.s32 	%r72, %r71, 939524096;
	setp.gt.u32 	%p29, %r69, 31743;
	or.b32  	%r73, %r71, 2139095040;
	selp.b32 	%r74, %r73, %r72, %p29;
	setp.lt.u32 	%p30, %r69, 1024;
	cvt.rn.f32.u32 	%f6, %r69;
	mul.rn.f32 	%f7, %f6, 0f33800000;
	mov.b32 	%r75, %f7;
	selp.b32 	%r76, %r75, %r74, %p30;
	shl.b32 	%r77, %r103, 16;
	and.b32  	%r78, %r77, -2147483648;
	or.b32  	%r103, %r76, %r78;
$L__BB3_48:
	mov.b32 	%f8, %r103;
	cvt.f64.f32 	%fd16, %f8;
	mov.b32 	%f9, %r101;
	cvt.f64.f32 	%fd17, %f9;
	mul.rn.f64 	%fd18, %fd17, %fd16;
	add.rn.f64 	%fd30, %fd30, %fd18;
	mul.rn.f64 	%fd19, %fd18, %fd18;
	add.rn.f64 	%fd29, %fd29, %fd19;
	add.s64 	%rd183, %rd183, %rd95;
	setp.lt.s64 	%p31, %rd183, %rd34;
	@%p31 bra 	$L__BB3_22;
$L__BB3_62:
	ld.param.u64 	%rd169, [kp_sum_param_0+48];
	shl.b64 	%rd167, %rd171, 4;
	add.s64 	%rd168, %rd167, %rd169;
	st.f64 	[%rd168], %fd30;
	st.f64 	[%rd168+8], %fd29;
	add.s64 	%rd171, %rd171, %rd9;
	setp.lt.s64 	%p37, %rd171, %rd4;
	@%p37 bra 	$L__BB3_2;
$L__BB3_63:
	ret;
}
.visible .entry kp_gather(
	.param .align 8 .b8 kp_gather_param_0[40]
)
{
	.reg .pred 	%p<17>;
	.reg .b16 	%rs<10>;
	.reg .f32 	%f<5>;
	.reg .b32 	%r<26>;
	.reg .f64 	%fd<13>;
	.reg .b64 	%rd<134>;
	ld.param.u32 	%r6, [kp_gather_param_0+32];
	ld.param.u64 	%rd54, [kp_gather_param_0+24];
	ld.param.u64 	%rd53, [kp_gather_param_0+16];
	ld.param.u64 	%rd52, [kp_gather_param_0+8];
	ld.param.u64 	%rd51, [kp_gather_param_0];
	mov.u32 	%r7, %ctaid.x;
	mov.u32 	%r8, %ntid.x;
	cvt.u64.u32 	%rd1, %r8;
	mul.wide.u32 	%rd2, %r7, %r8;
	mov.u32 	%r9, %tid.x;
	cvt.u64.u32 	%rd3, %r9;
	add.s64 	%rd129, %rd2, %rd3;
	setp.ge.s64 	%p1, %rd129, %rd52;
	@%p1 bra 	$L__BB4_22;
	setp.eq.s32 	%p2, %r6, 3;
	setp.eq.s32 	%p3, %r6, 0;
	selp.b64 	%rd55, 4, 2, %p3;
	selp.b64 	%rd9, 8, %rd55, %p2;
	mov.u32 	%r10, %nctaid.x;
	cvt.u64.u32 	%rd56, %r10;
	mul.lo.s64 	%rd10, %rd56, %rd1;
	@%p2 bra 	$L__BB4_5;
	setp.ne.s32 	%p4, %r6, 0;
	@%p4 bra 	$L__BB4_14;
	shl.b64 	%rd57, %rd2, 3;
	add.s64 	%rd58, %rd54, %rd57;
	shl.b64 	%rd59, %rd3, 3;
	add.s64 	%rd122, %rd58, %rd59;
	shl.b64 	%rd12, %rd10, 3;
	shl.b64 	%rd60, %rd2, 7;
	add.s64 	%rd61, %rd51, %rd60;
	shl.b64 	%rd62, %rd3, 7;
	add.s64 	%rd121, %rd61, %rd62;
	shl.b64 	%rd14, %rd10, 7;
$L__BB4_4:
	ld.u64 	%rd63, [%rd121];
	mul.lo.s64 	%rd64, %rd63, %rd9;
	add.s64 	%rd65, %rd64, %rd53;
	ld.u32 	%r11, [%rd65];
	cvt.u64.u32 	%rd66, %r11;
	mov.b64 	%fd4, %rd66;
	mov.b32 	%f1, %r11;
	cvt.f64.f32 	%fd5, %f1;
	selp.f64 	%fd6, %fd4, %fd5, %p2;
	st.f64 	[%rd122], %fd6;
	add.s64 	%rd122, %rd122, %rd12;
	add.s64 	%rd121, %rd121, %rd14;
	add.s64 	%rd129, %rd129, %rd10;
	setp.lt.s64 	%p6, %rd129, %rd52;
	@%p6 bra 	$L__BB4_4;
	bra.uni 	$L__BB4_22;
$L__BB4_5:
	not.b64 	%rd67, %rd129;
	add.s64 	%rd21, %rd52, %rd67;
	or.b64  	%rd68, %rd21, %rd10;
	and.b64  	%rd69, %rd68, -4294967296;
	setp.eq.s64 	%p7, %rd69, 0;
	@%p7 bra 	$L__BB4_7;
	div.u64 	%rd124, %rd21, %rd10;
	bra.uni 	$L__BB4_8;
$L__BB4_14:
	shl.b64 	%rd111, %rd2, 3;
	add.s64 	%rd112, %rd54, %rd111;
	shl.b64 	%rd113, %rd3, 3;
	add.s64 	%rd132, %rd112, %rd113;
	shl.b64 	%rd42, %rd10, 3;
	shl.b64 	%rd114, %rd2, 7;
	add.s64 	%rd115, %rd51, %rd114;
	shl.b64 	%rd116, %rd3, 7;
	add.s64 	%rd131, %rd115, %rd116;
	shl.b64 	%rd44, %rd10, 7;
$L__BB4_15:
	ld.u64 	%rd117, [%rd131];
	mul.lo.s64 	%rd118, %rd117, %rd9;
	add.s64 	%rd119, %rd118, %rd53;
	ld.u16 	%rs1, [%rd119];
	@%p2 bra 	$L__BB4_20;
	bra.uni 	$L__BB4_16;
$L__BB4_20:
	cvt.u64.u16 	%rd120, %rs1;
	mov.b64 	%fd12, %rd120;
	bra.uni 	$L__BB4_21;
$L__BB4_16:
	setp.eq.s32 	%p13, %r6, 2;
	cvt.u32.u16 	%r2, %rs1;
	@%p13 bra 	$L__BB4_18;
	bra.uni 	$L__BB4_17;
$L__BB4_18:
	shl.b32 	%r25, %r2, 16;
	bra.uni 	$L__BB4_19;
$L__BB4_17:
	and.b32  	%r15, %r2, 32767;
	shl.b32 	%r16, %r2, 13;
	and.b32  	%r17, %r16, 268427264;
	add.s32 	%r18, %r17, 939524096;
	setp.gt.u32 	%p14, %r15, 31743;
	or.b32  	%r19, %r17, 2139095040;
	selp.b32 	%r20, %r19, %r18, %p14;
	setp.lt.u32 	%p15, %r15, 1024;
	cvt.rn.f32.u32 	%f2, %r15;
	mul.rn.f32 	%f3, %f2, 0f33800000;
	mov.b32 	%r21, %f3;
	selp.b32 	%r22, %r21, %r20, %p15;
	shl.b32 	%r23, %r2, 16;
	and.b32  	%r24, %r23, -2147483648;
	or.b32  	%r25, %r22, %r24;
$L__BB4_19:
	mov.b32 	%f4, %r25;
	cvt.f64.f32 	%fd12, %f4;
$L__BB4_21:
	st.f64 	[%rd132], %fd12;
	add.s64 	%rd132, %rd132, %rd42;
	add.s64 	%rd131, %rd131, %rd44;
	add.s64 	%rd129, %rd129, %rd10;
	setp.lt.s64 	%p16, %rd129, %rd52;
	@%p16 bra 	$L__BB4_15;
	bra.uni 	$L__BB4_22;
$L__BB4_7:
	cvt.u32.u64 	%r12, %rd10;
	cvt.u32.u64 	%r13, %rd21;
	div.u32 	%r14, %r13, %r12;
	cvt.u64.u32 	%rd124, %r14;
$L__BB4_8:
	add.s64 	%rd70, %rd124, 1;
	and.b64  	%rd128, %rd70, 3;
	setp.eq.s64 	%p8, %rd128, 0;
	@%p8 bra 	$L__BB4_11;
	shl.b64 	%rd71, %rd2, 3;
	add.s64 	%rd72, %rd54, %rd71;
	shl.b64 	%rd73, %rd3, 3;
	add.s64 	%rd126, %rd72, %rd73;
	shl.b64 	%rd27, %rd10, 3;
	shl.b64 	%rd74, %rd2, 7;
	add.s64 	%rd75, %rd51, %rd74;
	shl.b64 	%rd76, %rd3, 7;
	add.s64 	%rd125, %rd75, %rd76;
	shl.b64 	%rd29, %rd10, 7;
$L__BB4_10:
	.pragma "nounroll";
	ld.u64 	%rd77, [%rd125];
	mul.lo.s64 	%rd78, %rd77, %rd9;
	add.s64 	%rd79, %rd78, %rd53;
	ld.f64 	%fd7, [%rd79];
	st.f64 	[%rd126], %fd7;
	add.s64 	%rd129, %rd129, %rd10;
	add.s64 	%rd126, %rd126, %rd27;
	add.s64 	%rd125, %rd125, %rd29;
	add.s64 	%rd128, %rd128, -1;
	setp.ne.s64 	%p9, %rd128, 0;
	@%p9 bra 	$L__BB4_10;
$L__BB4_11:
	setp.lt.u64 	%p10, %rd124, 3;
	@%p10 bra 	$L__BB4_22;
$L__BB4_13:
	shl.b64 	%rd80, %rd129, 7;
	add.s64 	%rd81, %rd80, %rd51;
	shl.b64 	%rd82, %rd129, 3;
	add.s64 	%rd83, %rd82, %rd54;
	ld.u64 	%rd84, [%rd81];
	mul.lo.s64 	%rd85, %rd84, %rd9;
	add.s64 	%rd86, %rd85, %rd53;
	ld.f64 	%fd8, [%rd86];
	st.f64 	[%rd83], %fd8;
	add.s64 	%rd87, %rd129, %rd10;
	shl.b64 	%rd88, %rd87, 7;
	add.s64 	%rd89, %rd88, %rd51;
	shl.b64 	%rd90, %rd87, 3;
	add.s64 	%rd91, %rd90, %rd54;
	ld.u64 	%rd92, [%rd89];
	mul.lo.s64 	%rd93, %rd92, %rd9;
	add.s64 	%rd94, %rd93, %rd53;
	ld.f64 	%fd9, [%rd94];
	st.f64 	[%rd91], %fd9;
	add.s64 	%rd95, %rd87, %rd10;
	shl.b64 	%rd96, %rd95, 7;
	add.s64 	%rd97, %rd96, %rd51;
	shl.b64 	%rd98, %rd95, 3;
	add.s64 	%rd99, %rd98, %rd54;
	ld.u64 	%rd100, [%rd97];
	mul.lo.s64 	%rd101, %rd100, %rd9;
	add.s64 	%rd102, %rd101, %rd53;
	ld.f64 	%fd10, [%rd102];
	st.f64 	[%rd99], %fd10;
	add.s64 	%rd103, %rd95, %rd10;
	shl.b64 	%rd104, %rd103, 7;
	add.s64 	%rd105, %rd104, %rd51;
	shl.b64 	%rd106, %rd103, 3;
	add.s64 	%rd107, %rd106, %rd54;
	ld.u64 	%rd108, [%rd105];
	mul.lo.s64 	%rd109, %rd108, %rd9;
	add.s64 	%rd110, %rd109, %rd53;
	ld.f64 	%fd11, [%rd110];
	st.f64 	[%rd107], %fd11;
	add.s64 	%rd129, %rd103, %rd10;
	setp.lt.s64 	%p11, %rd129, %rd52;
	@%p11 bra 	$L__BB4_13;
$L__BB4_22:
	ret;
}
)ptx"
